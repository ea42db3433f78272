import { randomUUID } from 'node:crypto';
import { readFile, rm } from 'node:fs/promises';
import { cpus, totalmem } from 'node:os';
import { join } from 'node:path';
import { root } from '../scripts/project.js';
import { campaignFileText } from '../src/log/format/file';
import { setUp } from '../src/scenario/run';
import { addBaselines, bareAppends } from './baselines';
import { withProgress } from './clocks';
import { panLargeMap } from './map';
import * as measure from './measures';
import { hold, holdProgress, median, ms, percentile } from './report';
import { apps, install, inTurns, newApp } from './sites';
import { fillWorld } from './world';

const TWO_FRAMES = 2000 / 60;
function compare(what: string, [less = NaN, more = NaN]: number[], most: number, show = ms): void {
  hold(what, more / less, { most }, 'x', `${show(more)} against ${show(less)}`);
}

async function run(): Promise<void> {
  const [small, middle, large] = [
    await install(100),
    await install(10_000),
    await install(100_000),
  ];
  const version = large.app.page.context().browser()?.version();
  console.log(
    `      ${cpus().length} x ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GB, Node ${process.version}, Chromium ${version}`,
  );

  // The baselines have a profile of their own, so that their rows are no weight on the app's.
  const bare = await newApp();
  await bare.put(`campaigns/${large.id}.jsonl`, large.text);
  const plain = await bare.start();
  const recovered = await withProgress(plain, () => plain.evaluate(() => clocks.launched));
  await addBaselines(plain);
  const bulkAdd = await plain.evaluate((id) => baselines.bulkAdd(id), large.id);
  const readAndFold = await plain.evaluate(() => baselines.readAndFold());
  for (const [what, { ms: took, progress }] of [
    ['Import', large.imported],
    ['Recovery', recovered],
  ] as const) {
    compare(`${what} of 100,000 against bulkAdd`, [bulkAdd, took], 1.5);
    holdProgress(what, progress);
  }

  const launches = await inTurns([small, large], 7, async ({ app }) =>
    (await app.restart()).evaluate(() => clocks.launched),
  );
  const [, launch = NaN] = launches.map(median);
  compare('Launch at 100,000 against 100', launches.map(median), 1.25);
  hold(
    'Launch against reading and folding every row',
    readAndFold / launch,
    { least: 5 },
    'x',
    `${ms(launch)} against ${ms(readAndFold)}`,
  );
  const heaps = [await measure.heap(small.app.page), await measure.heap(large.app.page)];
  compare(
    'Heap on the play screen at 100,000 against 100',
    heaps,
    2,
    (bytes) => `${(bytes / 1e6).toFixed(1)} MB`,
  );

  const append = percentile(await bareAppends(large, plain, 100), 0.95);
  for (const name of ['Play on', 'Undo'] as const) {
    const samples = await inTurns([small, large], 100, ({ app }) => measure.press(app.page, name));
    const [, slowest = NaN] = samples.map((each) => percentile(each, 0.95));
    compare(
      `${name}, p95, at 100,000 against 100`,
      samples.map((each) => percentile(each, 0.95)),
      1.25,
    );
    hold(
      `${name}, p95, over bare appends`,
      slowest - append,
      { most: Math.round(TWO_FRAMES) },
      ' ms',
      `${ms(slowest)} against ${ms(append)}`,
    );
  }

  const pair = [middle, large];
  const previews = await inTurns(pair, 9, ({ app, contested }) =>
    measure.previewContest(app.page, contested ?? NaN),
  );
  compare('Preview of a contest 30 days back at 100,000 against 10,000', previews.map(median), 1.5);
  const [, indexing = NaN] = (
    await inTurns(pair, 1, ({ app, today }) => measure.openMonth(app.page, today))
  ).flat();
  console.log(
    `      The timeline's first opening, which builds its index, took ${ms(indexing)} at 100,000`,
  );
  const months = await inTurns(pair, 9, ({ app, today }, round) =>
    measure.openMonth(app.page, Math.floor((today * round) / 8)),
  );
  compare('Opening a month at 100,000 against 10,000', months.map(median), 1.5);
  hold(
    'Longest task scrolling the history',
    await measure.scrollHistory(large.app.page),
    { most: 50 },
    ' ms',
    '0 is none over 50 ms',
  );
  hold(
    'Longest task scrolling the timeline',
    await measure.scrollTimeline(large.app.page),
    { most: 50 },
    ' ms',
    '0 is none over 50 ms',
  );

  for (const [what, take] of [
    ['Journal', measure.writeJournal],
    ['Verify', measure.verify],
  ] as const) {
    let shown = false;
    const samples = await inTurns(pair, 3, async ({ app: { page } }) => {
      const result = await withProgress(page, () => take(page));
      shown = result.progress;
      return result.ms;
    });
    compare(`${what} at 100,000 against 10,000`, samples.map(median), 12);
    holdProgress(what, shown);
  }

  const scenario: unknown = JSON.parse(
    await readFile(join(root, 'src/scenario/fixtures/long-three-legs.json'), 'utf8'),
  );
  const [parses, forecasts]: [number[], number[]] = [[], []];
  for (let round = 0; round < 3; round++) {
    parses.push(await plain.evaluate((id) => baselines.parse(id, 25e6), large.id));
    forecasts.push(await plain.evaluate((file) => baselines.forecast(file, 10_000), scenario));
  }
  compare('10,000 forecasts against JSON.parse of 25 MB', [median(parses), median(forecasts)], 10);
  await bare.stop();
  await rm(join(bare.home, 'campaigns'), { recursive: true });
  await rm(bare.profile, { recursive: true });
  const id = randomUUID();
  await bare.put(
    `campaigns/${id}.jsonl`,
    campaignFileText(setUp(scenario, { id, at: Date.now() }).log.records),
  );
  await (await bare.start()).getByRole('button', { name: 'Forecast' }).waitFor();
  hold(
    'First picture of a forecast',
    await measure.firstPicture(bare.page),
    { most: 1000 },
    ' trips',
    'of 10,000',
  );
}

async function playInAWorld(): Promise<void> {
  const sites = [await install(100), await install(100, fillWorld)];
  const samples = await inTurns(sites, 100, ({ app }) => measure.press(app.page, 'Play on'));
  compare(
    'Play on, p95, with 2,000 pages and 300 yearly events against none',
    samples.map((each) => percentile(each, 0.95)),
    1.25,
  );
  for (const { app } of sites) await app.stop();
}

async function panMap(): Promise<void> {
  const { loadMs, openMs, frames, longestTask } = await panLargeMap(await newApp());
  const smoothness = `frames ${ms(median(frames))}, p95 ${ms(percentile(frames, 0.95))}`;
  hold('Longest task panning an 8,000-pixel map', longestTask, { most: 50 }, ' ms', smoothness);
  console.log(`      That map took ${ms(loadMs)} to load, and ${ms(openMs)} to open again`);
}

try {
  await run();
  for (const app of apps) await app.stop();
  await playInAWorld();
  await panMap();
} finally {
  for (const app of apps) await app.dispose();
}
