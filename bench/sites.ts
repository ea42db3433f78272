import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createWaylog, type Waylog } from '../e2e/fixtures/waylog';
import { playCampaign, type Played } from './campaign';
import { installClocks, withProgress } from './clocks';
import * as measure from './measures';

export interface Site extends Played {
  app: Waylog;
  imported: { ms: number; progress: boolean };
}

export const apps: Waylog[] = [];

export async function newApp(): Promise<Waylog> {
  const app = await createWaylog({
    viewport: { width: 1280, height: 720 },
    beforeLoad: installClocks,
  });
  apps.push(app);
  return app;
}

/** A data folder and profile of its own, into which the campaign is imported as a DM would. */
export async function install(...campaign: Parameters<typeof playCampaign>): Promise<Site> {
  const played = await playCampaign(...campaign);
  const app = await newApp();
  const path = join(app.home, '..', 'campaign.jsonl');
  await writeFile(path, played.text);
  const page = await app.start();
  const imported = await withProgress(page, () => measure.importFile(page, path, played.name));
  await page.getByRole('button', { name: `Open ${played.name}` }).click();
  await page.evaluate(() => clocks.launched);
  console.log(
    `      ${played.entries} entries, ${(played.text.length / 1e6).toFixed(1)} MB, ${played.today} days`,
  );
  return { ...played, app, imported };
}

/** Takes turns between the sites, so that a busy moment on the machine falls on both. */
export async function inTurns(
  sites: Site[],
  rounds: number,
  take: (site: Site, round: number) => Promise<number>,
): Promise<number[][]> {
  const samples = sites.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, site] of sites.entries()) samples[index]?.push(await take(site, round));
  }
  return samples;
}
