import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from '@playwright/test';
import fc from 'fast-check';
import { readCampaignFile } from '../../src/log/format/file';
import type { Waylog } from '../fixtures/waylog';
import { ACTIVITIES } from './activities';
import { agreedCopies, databaseName } from './copies';
import { FILES, LONG, plantRelease1 } from './release-1';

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
  /** When the kill comes, in percent of the time in which it may. */
  moment: number;
}

export function planRounds(rounds: number, seed: number): Round[] {
  const activities = Object.keys(ACTIVITIES);
  const chances = fc.record({
    killed: fc.constantFrom('both', 'both', 'browser', 'host'),
    moment: fc.nat(100),
  });
  return fc
    .sample(chances, { seed, numRuns: rounds, unbiased: true })
    .map((chance, i) => ({ ...chance, activity: activities[i % activities.length] }));
}

/** Acts until killed, starts again, and throws if anything shown as done is lost or half there. */
export async function killRound(waylog: Waylog, { activity, killed, moment }: Round) {
  const { prepare, leadUp, act, count, span = 2, stage } = ACTIVITIES[activity];
  const { page } = waylog;
  await prepare(page);
  const before = await agreedCopies(waylog);

  await leadUp?.(page, waylog);
  const began = performance.now();
  await act(page);
  const took = performance.now() - began;
  await leadUp?.(page, waylog);
  let shown = 1;
  let killing = false;
  const acting = (async () => {
    for (;;) {
      await act(page);
      shown++;
      await leadUp?.(page, waylog);
    }
  })().catch((error) => (killing ? undefined : error));
  await sleep((took * span * moment) / 100);
  killing = true;
  await KILLS[killed](waylog);
  expect(await acting, 'a failure before the kill').toBeUndefined();
  const reached = await stage?.(waylog, page);

  await (await waylog.start()).getByRole('navigation').waitFor();
  const after = await agreedCopies(waylog);
  for (const [id, records] of Object.entries(before)) {
    if (after[id] !== records)
      expect(after[id]?.slice(0, records.length), 'earlier play').toEqual(records);
  }
  // The action under way at the kill may be there or not, but never in part.
  const stored = count(after) - count(before);
  expect([shown, shown + 1], `${activity}: shown as done, against stored`).toContain(stored);
  return { shown, unshown: stored - shown, stage: reached };
}

/** Kills the first launch on what release 1 left, which raises the database's version. */
export async function killFirstLaunch(waylog: Waylog, { killed, moment }: Round) {
  const { page } = waylog;
  const name = await databaseName(waylog);
  async function launch() {
    await page.goto(await plantRelease1(waylog, name), { waitUntil: 'commit' });
    return performance.now();
  }
  const began = await launch();
  await page.getByRole('navigation').waitFor();
  const took = performance.now() - began;
  await launch();
  await sleep((took * moment) / 100);
  await KILLS[killed](waylog);

  await (await waylog.start()).getByRole('log').waitFor();
  expect(await agreedCopies(waylog)).toEqual({ [LONG]: readCampaignFile(FILES[LONG]) });
  const databases = await waylog.page.evaluate(() => indexedDB.databases());
  expect(databases).toContainEqual({ name, version: 20 });
  return { shown: 0, unshown: 0, stage: undefined };
}
