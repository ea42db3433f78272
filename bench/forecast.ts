import { randomUUID } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { readJson, root } from '../scripts/project.js';
import { campaignFileText } from '../src/log/format/file';
import { setUp } from '../src/scenario/run';
import { barePage } from './rig/baselines';
import { inTurns, median, whole, type Row } from './rig/report';

const TRIPS = 10_000;

const scenario: unknown = readJson(join(root, 'src/scenario/fixtures/long-three-legs.json'));

/** How many trips the forecast had played when it first drew a picture. */
function firstPicture(page: Page): Promise<number> {
  return page.evaluate(async () => {
    let trips: string | undefined;
    await clocks.painted(() => clocks.button('Forecast'));
    clocks.button('Forecast')?.click();
    await clocks.painted(() => {
      const dialog = document.querySelector('dialog');
      trips = dialog?.querySelector('[role=img][aria-label^=Arrival]')
        ? /([\d,]+) trips/.exec(dialog.textContent)?.[1]
        : undefined;
      return trips;
    });
    return Number(trips?.replace(',', ''));
  });
}

export const forecastRows: Row[] = [
  {
    what: '10,000 forecasts of `long-three-legs.json`',
    most: 3.5,
    async take(stage) {
      const [{ id, path }, app] = [await stage.campaign('middle'), await stage.newApp()];
      const page = await barePage(app);
      await app.put(`campaigns/${id}.jsonl`, await readFile(path));
      const runs = [
        () => page.evaluate((each) => baselines.parse(each, 25e6), id),
        () =>
          page.evaluate(([file, trips]) => baselines.forecast(file, trips), [
            scenario,
            TRIPS,
          ] as const),
      ];
      const [against = NaN, measured = NaN] = (await inTurns(runs, 3, (run) => run())).map(median);
      return { measured, against, baseline: 'for `JSON.parse` of 25 MB' };
    },
  },
  {
    what: 'Trips before a forecast’s first picture',
    most: 0.1,
    async take(stage) {
      const [id, app] = [randomUUID(), await stage.newApp()];
      const { records } = setUp(scenario, { id, at: Date.now() }).log;
      await app.put(`campaigns/${id}.jsonl`, campaignFileText(records));
      const measured = await firstPicture(await app.start());
      return { measured, against: TRIPS, baseline: 'in all', unit: whole };
    },
  },
];
