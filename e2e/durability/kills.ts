import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from '@playwright/test';
import fc from 'fast-check';
import type { Waylog } from '../fixtures/waylog';
import { ACTIVITIES } from './activities';
import { agreedCopies } from './copies';

const KILLS = {
  both: (waylog: Waylog) => waylog.kill(),
  browser: (waylog: Waylog) => waylog.killBrowser(),
  // The page is left to fail first, and then goes the same way.
  host: (waylog: Waylog) =>
    waylog
      .stopHost('SIGKILL')
      .then(() => sleep(50))
      .then(waylog.killBrowser),
};

export interface Round {
  activity: string;
  killed: keyof typeof KILLS;
  /** When the kill comes, in percent of the time that the first action took. */
  moment: number;
}

export function planRounds(rounds: number, seed: number): Round[] {
  const activities = Object.keys(ACTIVITIES);
  const chances = fc.record({
    killed: fc.constantFrom('both', 'both', 'browser', 'host'),
    moment: fc.nat(200),
  });
  return fc
    .sample(chances, { seed, numRuns: rounds, unbiased: true })
    .map((chance, i) => ({ ...chance, activity: activities[i % activities.length] }));
}

/** Acts until killed, starts again, and throws if anything shown as done is lost or half there. */
export async function killRound(waylog: Waylog, { activity, killed, moment }: Round) {
  const { prepare, leadUp, act, count } = ACTIVITIES[activity];
  const { page } = waylog;
  await prepare(page);
  const before = await agreedCopies(waylog);

  await leadUp?.(page);
  const began = performance.now();
  await act(page);
  const took = performance.now() - began;
  await leadUp?.(page);
  let shown = 1;
  let killing = false;
  const acting = (async () => {
    for (;;) {
      await act(page);
      shown++;
      await leadUp?.(page);
    }
  })().catch((error) => (killing ? undefined : error));
  await sleep((took * moment) / 100);
  killing = true;
  await KILLS[killed](waylog);
  expect(await acting, 'a failure before the kill').toBeUndefined();

  await (await waylog.start()).getByRole('navigation').waitFor();
  const after = await agreedCopies(waylog);
  for (const [id, records] of Object.entries(before)) {
    expect(after[id]?.slice(0, records.length), 'earlier play').toEqual(records);
  }
  // The action under way at the kill may be there or not, but never in part.
  const stored = count(after) - count(before);
  expect([shown, shown + 1], `${activity}: shown as done, against stored`).toContain(stored);
  return { shown, unshown: stored - shown };
}
