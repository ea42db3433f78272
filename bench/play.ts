// At the table: launching, pressing on, and undoing.
import { readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import type { Played } from './campaigns/played';
import { barePage } from './rig/baselines';
import { heap, press } from './rig/clocks';
import { inTurns, median, megabytes, p95, sampled, type Row } from './rig/report';
import { once, type Site, type Stage } from './rig/stage';

const PRESSES = 60;
const AT_100 = 'at 100 entries';
const BARE = 'for a bare page';

const bothSites = async (stage: Stage): Promise<[Site, Site]> => [
  await stage.site('small'),
  await stage.site('large'),
];

async function barePageWith(stage: Stage, { id, path }: Played): Promise<Page> {
  const app = await stage.newApp();
  const page = await barePage(app);
  await app.put(`campaigns/${id}.jsonl`, await readFile(path));
  return page;
}

const launches = once(async (stage) => {
  const samples = await inTurns(await bothSites(stage), 5, async ({ app }) =>
    (await app.restart()).evaluate(() => clocks.launched),
  );
  const [small = NaN, large = NaN] = samples.map(median);
  return { small, large };
});

export const launchRows: Row[] = [
  {
    what: 'Launch',
    most: 1.25,
    async take(stage) {
      const { small, large } = await launches(stage);
      return { measured: large, against: small, baseline: AT_100 };
    },
  },
  {
    what: 'Launch',
    most: 1 / 8,
    async take(stage) {
      const { large: measured } = await launches(stage);
      const campaign = await stage.campaign('large');
      const page = await barePageWith(stage, campaign);
      await page.evaluate((id) => baselines.fill(id), campaign.id);
      const against = median(await sampled(3, () => page.evaluate(() => baselines.readAndFold())));
      return { measured, against, baseline: 'to read and fold every row' };
    },
  },
  {
    what: 'Heap on the play screen',
    most: 2,
    async take(stage) {
      await launches(stage);
      const [small, large] = await bothSites(stage);
      const [against, measured] = [await heap(small.app.page), await heap(large.app.page)];
      return { measured, against, baseline: AT_100, unit: megabytes };
    },
  },
];

/** The 95th percentile of each kind of press at both sizes, and of a bare page that takes turns with them. */
const presses = once(async (stage) => {
  const [small, large] = await bothSites(stage);
  const bare = await barePageWith(stage, small);
  const lines = (await readFile(small.path, 'utf8')).trim().split('\n');
  const heads = lines.flatMap((line, n) => (line.includes('"kind":"head"') ? [n] : []));
  const actions = heads
    .slice(-9)
    .map((head, at, all) => lines.slice(1 + (all[at - 1] ?? head - 1), head + 1));

  async function timed(name: 'Play on' | 'Undo', rounds: number): Promise<Record<string, number>> {
    const stored = (round: number): string[] =>
      actions[round % actions.length]?.slice(name === 'Undo' ? -1 : 0) ?? [];
    const takers = [
      () => press(small.app.page, name),
      () => press(large.app.page, name),
      (round: number) =>
        bare.evaluate(([id, each]) => baselines.act(id, each), [small.id, stored(round)] as const),
    ];
    const samples = await inTurns(takers, rounds, (take, round) => take(round));
    const [few = NaN, many = NaN, plain = NaN] = samples.map(p95);
    return { [AT_100]: few, measured: many, [BARE]: plain };
  }

  const warm = { playOn: await timed('Play on', PRESSES), undo: await timed('Undo', PRESSES / 2) };
  // After a launch, nothing of the actions that are left is remembered.
  for (const { app } of [small, large]) await (await app.restart()).evaluate(() => clocks.launched);
  return { ...warm, cold: await timed('Undo', PRESSES / 2) };
});

const PRESS_NAMES = { playOn: 'Play on', undo: 'Undo', cold: 'Undo after a launch' } as const;

export const pressRows: Row[] = [
  ...(['playOn', 'undo', 'cold'] as const).flatMap((kind) =>
    Object.entries({ [AT_100]: 1.25, [BARE]: 1.5 }).map(([baseline, most]): Row => ({
      what: `${PRESS_NAMES[kind]}, 95th percentile`,
      most,
      async take(stage) {
        const { measured = NaN, [baseline]: against = NaN } = (await presses(stage))[kind];
        return { measured, against, baseline };
      },
    })),
  ),
  {
    what: 'Play on when the hourly backup is due',
    most: 2,
    async take(stage) {
      const { app, id } = await stage.site('large');
      const samples = await inTurns([false, true], 5, async (due) => {
        // The list comes only once a backup that is under way is done.
        await app.page.evaluate(
          (path) => fetch(path).then(() => {}),
          `api/campaigns/${id}/backups`,
        );
        if (due) await rm(join(app.home, 'backups', id), { recursive: true, force: true });
        return press(app.page, 'Play on');
      });
      const [against = NaN, measured = NaN] = samples.map(median);
      return { measured, against, baseline: 'when it is not' };
    },
  },
];
