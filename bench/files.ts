// A campaign on its way in and out: import, recovery, export, backup, and the command line.
import { copyFile, mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { BUILT_COMMAND } from '../e2e/fixtures/host';
import type { Played } from './campaigns/played';
import { release1Campaign } from './campaigns/release-1';
import { longestTask, press, timeToShow, toPlay } from './rig/clocks';
import { inTurns, median, sampled, type Row } from './rig/report';
import { importAndOpen, nodeTime, once, theParse, type Stage } from './rig/stage';

interface Imported {
  measured: number;
  against: number;
  task: number;
}

/** Until the first press is stored and shown, since a file of release 1 is upgraded then. */
async function timeImport(stage: Stage, file: Pick<Played, 'path' | 'name'>): Promise<Imported> {
  const against = median(await sampled(3, () => theParse(file.path)));
  const app = await stage.newApp();
  const page = await app.start();
  let measured = NaN;
  const task = await longestTask(page, async () => {
    measured = (await importAndOpen(page, file)) + (await press(page, 'Play on'));
  });
  await app.stop();
  return { measured, against, task };
}

function importRows(whose: string, imported: (stage: Stage) => Promise<Imported>): Row[] {
  return [
    {
      what: `From choosing ${whose} to playing in it`,
      most: 3,
      take: async (stage) => ({ ...(await imported(stage)), baseline: 'for the parse' }),
    },
    {
      what: `Longest task importing ${whose}`,
      most: 2,
      take: async (stage) => ({
        measured: (await imported(stage)).task,
        ...(await stage.ordinaryTask()),
      }),
    },
  ];
}

export const importingRows: Row[] = [
  ...importRows(
    'a file',
    once(async (stage) => timeImport(stage, await stage.campaign('large'))),
  ),
  ...importRows(
    'a file of release 1',
    once(async (stage) =>
      timeImport(stage, await release1Campaign(stage.folder, stage.entries.large)),
    ),
  ),
  {
    what: 'Longest task recovering the app’s copy from the file',
    most: 2,
    async take(stage) {
      const [{ id, path }, app] = [await stage.campaign('large'), await stage.newApp()];
      const page = await app.start();
      await mkdir(join(app.home, 'campaigns'), { recursive: true });
      await page.locator('input[type=file]').waitFor({ state: 'attached' });
      return stage.longestTask(page, async () => {
        await copyFile(path, join(app.home, 'campaigns', `${id}.jsonl`));
        await page.evaluate(() => {
          dispatchEvent(new Event('focus'));
          return clocks.painted(() => clocks.button('Open Bench'));
        });
      });
    },
  },
];

export const savingRows: Row[] = [
  {
    what: 'Longest task exporting',
    most: 2,
    async take(stage) {
      const { page } = (await stage.site('large')).app;
      await timeToShow(page, '#/data', 'main button');
      const figure = await stage.longestTask(page, () =>
        Promise.all([
          page.waitForEvent('download', { timeout: 0 }),
          page.getByRole('button', { name: /^Export/ }).click(),
        ]),
      );
      await toPlay(page);
      return figure;
    },
  },
  {
    what: 'Longest task backing up',
    most: 2,
    async take(stage) {
      const { page } = (await stage.site('large')).app;
      await timeToShow(page, '#/data', 'main button');
      const figure = await stage.longestTask(page, async () => {
        await page.getByRole('button', { name: 'Back up now' }).click();
        await page.evaluate(() =>
          clocks.painted(() => /Backed up/.test(document.body.textContent)),
        );
      });
      await toPlay(page);
      return figure;
    },
  },
];

export const commandRows: Row[] = ['verify', 'journal'].map((command) => ({
  what: `\`waylog ${command}\``,
  most: 2,
  async take(stage) {
    const { path } = await stage.campaign('large');
    const runs = [() => theParse(path), () => nodeTime(BUILT_COMMAND, command, path)];
    const [against = NaN, measured = NaN] = (await inTurns(runs, 3, (run) => run())).map(median);
    return { measured, against, baseline: 'for the parse' };
  },
}));
