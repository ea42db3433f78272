import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import type { Page } from '@playwright/test';
import { createWaylog, type Waylog } from '../../e2e/fixtures/waylog';
import { campaignIn, type Played } from '../campaigns/played';
import { installClocks, longestTask, press } from './clocks';
import { median, sampled, type Figure } from './report';

/** A running app with a data folder and a profile of its own, on the play screen of its campaign. */
export interface Site extends Played {
  app: Waylog;
}

type Size = 'small' | 'middle' | 'large';

/** What rows share. Each part is made when a row first asks for it, and a row leaves it as found. */
export interface Stage {
  /** Where campaign files are written. */
  readonly folder: string;
  /** 100, a tenth of the largest, and the largest. */
  readonly entries: Record<Size, number>;
  campaign(size: Size): Promise<Played>;
  site(size: Size): Promise<Site>;
  /** A site for one row's own use, which is closed at the end of its group. */
  install(campaign: Played): Promise<Site>;
  /** The same with no campaign, and not started. */
  newApp(): Promise<Waylog>;
  /** The longest task of `work`, against that of an ordinary Play on. */
  longestTask(page: Page, work: () => Promise<unknown>): Promise<Figure>;
  ordinaryTask(): Promise<Omit<Figure, 'measured'>>;
  /** Closes the apps that rows have asked for and, with `sites`, the shared ones too. */
  clear(sites: boolean): Promise<void>;
}

/** For a measurement that several rows read. If it fails, they all do. */
export function once<T>(take: (stage: Stage) => Promise<T>): (stage: Stage) => Promise<T> {
  let taken: Promise<T> | undefined;
  return (stage) => (taken ??= take(stage));
}

export function createStage(folder: string, large: number): Stage {
  const entries = { small: 100, middle: large / 10, large };
  const campaigns: Partial<Record<Size, Promise<Played>>> = {};
  let sites: Partial<Record<Size, Promise<Site>>> = {};
  const [own, shared]: [Waylog[], Waylog[]] = [[], []];

  async function newApp(owner: Waylog[]): Promise<Waylog> {
    const viewport = { width: 1280, height: 720 };
    const app = await createWaylog({ viewport, beforeLoad: installClocks });
    owner.push(app);
    return app;
  }

  async function install(campaign: Played, owner: Waylog[]): Promise<Site> {
    const app = await newApp(owner);
    await importAndOpen(await app.start(), campaign);
    return { ...campaign, app };
  }

  const ordinaryTask = once(async () => {
    const { page } = (await stage.site('small')).app;
    const tasks = await sampled(9, () => longestTask(page, () => press(page, 'Play on')));
    return { against: median(tasks), baseline: 'in an ordinary Play on' };
  });

  const stage: Stage = {
    folder,
    entries,
    campaign: (size) => (campaigns[size] ??= campaignIn(folder, entries[size])),
    site: (size) => (sites[size] ??= stage.campaign(size).then((each) => install(each, shared))),
    install: (campaign) => install(campaign, own),
    newApp: () => newApp(own),
    longestTask: async (page, work) => ({
      ...(await ordinaryTask(stage)),
      measured: await longestTask(page, work),
    }),
    ordinaryTask: () => ordinaryTask(stage),
    async clear(all) {
      if (all) sites = {};
      for (const app of [...own.splice(0), ...(all ? shared.splice(0) : [])]) await app.dispose().catch(() => app.stopHost());
    },
  };
  return stage;
}

/** As a DM would. Gives the time from choosing the file until the play screen is painted. */
export async function importAndOpen(
  page: Page,
  { path, name }: Pick<Played, 'path' | 'name'>,
): Promise<number> {
  const input = page.locator('input[type=file]');
  await input.waitFor({ state: 'attached' });
  const began = await page.evaluate(() => performance.now());
  await input.setInputFiles(path);
  const shown = await page.evaluate(async (label) => {
    await clocks.painted(() => clocks.button(label));
    clocks.button(label)?.click();
    return clocks.launched;
  }, `Open ${name}`);
  return shown - began;
}

/** The time that a fresh Node process takes over these arguments. */
export async function nodeTime(...args: string[]): Promise<number> {
  const began = performance.now();
  await promisify(execFile)(process.execPath, args, { maxBuffer: Infinity });
  return performance.now() - began;
}

const PARSE = `globalThis.kept = require('node:fs').readFileSync(process.argv[1], 'utf8')
  .trim().split('\\n').map((line) => JSON.parse(line))`;

/** "The parse": a fresh process reads the file, and keeps `JSON.parse` of every line. */
export const theParse = (path: string): Promise<number> => nodeTime('-e', PARSE, path);
