import { randomUUID } from 'node:crypto';
import { readFile, rename } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, type Page } from '@playwright/test';
import { defaultAnswers } from '../../src/campaign/play-on';
import { campaignFileText } from '../../src/log/format/file';
import { beginCampaign } from '../../src/log/ledger/begin';
import { GREGORIAN } from '../../src/model/calendar/presets';
import type { Waylog } from '../fixtures/waylog';
import { book, importText, textsIn, toShelf, type Campaigns } from './copies';
import { FILES, LONG } from './release-1';

/** Something that a DM may be in the middle of when the app is killed. */
export interface Activity {
  /** Gets to where `act` can begin. */
  prepare(page: Page): Promise<unknown>;
  /** The steps before each `act` that store nothing, and so are not worth a kill. */
  leadUp?(page: Page, waylog: Waylog): Promise<unknown>;
  /** Does it once, and resolves when the screen shows it as done. */
  act(page: Page): Promise<unknown>;
  /** How many times the stored campaigns hold it, whole. */
  count(campaigns: Campaigns): number;
  /** How many of its durations a kill may come after it begins. Two, unless this says otherwise. */
  span?: number;
  /** Checks the folder as the kill has left it, and says how far the work had come. */
  stage?(waylog: Waylog, page: Page): Promise<string>;
}

/** A hardy party, twenty days into a road that no test will see the end of. */
const [header, ...onTheRoad] = beginCampaign(
  {
    id: randomUUID(),
    seed: 'soak',
    name: 'Soak',
    at: 1,
    calendar: GREGORIAN,
    today: { year: 1492, month: 0, day: 1 },
  },
  (action) => {
    for (const name of ['Ash', 'Briar', 'Cole', 'Dara']) {
      const bonus = { survival: 15, conSave: 15 };
      action.give({ type: 'AddCharacter', sheet: { name, level: 5, maxHp: 40, hitDie: 8, bonus } });
    }
    action.give({ type: 'Correct', why: 'restock', rations: 5_000 });
    const legs = [{ name: 'The Long Road', miles: 9_000, dc: 5 }];
    action.give({ type: 'StartJourney', name: 'East', rules: 'daily', legs });
    while (action.state.journey.day <= 20) {
      for (const answer of defaultAnswers(action.question)) action.give(answer);
    }
  },
);

async function importOne(page: Page) {
  const id = randomUUID();
  await importText(page, campaignFileText([{ ...header, id, name: id }, ...onTheRoad]));
  await book(page, id).waitFor();
  return book(page, id);
}

export async function openOnTheRoad(page: Page) {
  await (await importOne(await toShelf(page))).click();
  await page.getByRole('button', { name: 'Play on' }).waitFor();
}

/** Does `action`, and waits until the play screen tells of something new. */
export async function untilShown(page: Page, action: () => Promise<unknown>) {
  const before = await page.getByRole('log').textContent();
  await action();
  await page.waitForFunction(
    (text) => document.querySelector('[role=log]').textContent !== text,
    before,
  );
}

const playOn = (page: Page) =>
  untilShown(page, () => page.getByRole('button', { name: 'Play on' }).press('Enter'));

const actions = (campaigns: Campaigns) =>
  Object.values(campaigns)
    .flat()
    .filter(({ kind }) => kind === 'head').length;

async function claimABonus(page: Page) {
  await page.getByRole('link', { name: 'Play', exact: true }).click();
  await page
    .getByRole('log')
    .getByRole('link', { name: /Survival/ })
    .last()
    .click();
  await page.getByRole('button', { name: 'Contest', exact: true }).click();
  await page.getByLabel('Extra bonus').fill('1');
  await page.getByRole('button', { name: 'Replay', exact: true, disabled: false }).waitFor();
}

/** The roll was made by a wide margin anyway, so the replay has nothing new to ask. */
async function replay(page: Page) {
  await page.getByRole('button', { name: 'Replay', exact: true }).click();
  await page.getByRole('dialog').waitFor({ state: 'detached' });
}

/** The id of the campaign that each page is about to upgrade. */
const upgrading = new WeakMap<Page, string>();

const release1As = (id: string) => FILES[LONG].replace(LONG, id).replace('The Long Way Round', id);

/** A file of release 1 that arrives in the folder stays as it is until something is written to it. */
async function syncRelease1(page: Page, waylog: Waylog) {
  const id = randomUUID();
  // By a rename, or Waylog might look at half of it.
  await waylog.put(`campaigns/${id}.sync`, release1As(id));
  const path = join(waylog.home, 'campaigns', id);
  await rename(`${path}.sync`, `${path}.jsonl`);
  await page.evaluate(() => dispatchEvent(new Event('focus')));
  await page.getByRole('button', { name: `Rename ${id}`, exact: true }).click();
  await page.getByRole('textbox', { name: 'Name' }).fill(`Upgraded ${id}`);
  upgrading.set(page, id);
}

async function upgrade(page: Page) {
  await page.keyboard.press('Enter');
  await book(page, `Upgraded ${upgrading.get(page)}`).waitFor();
}

async function upgradeStage(waylog: Waylog, page: Page) {
  const id = upgrading.get(page);
  const text = await readFile(join(waylog.home, 'campaigns', `${id}.jsonl`), 'utf8');
  const backedUp = (await textsIn(waylog, `backups/${id}`)).includes(release1As(id));
  if (text === release1As(id)) return backedUp ? 'after the backup' : 'before the backup';
  expect(backedUp, 'a backup in format 1').toBe(true);
  expect(text).toMatch(/^\{"kind":"campaign","format":2,/);
  return text.includes('Upgraded') ? 'after the action' : 'between the new header and the action';
}

export const ACTIVITIES: Record<string, Activity> = {
  play: { prepare: openOnTheRoad, act: playOn, count: actions },
  replay: { prepare: openOnTheRoad, leadUp: claimABonus, act: replay, count: actions },
  import: {
    prepare: toShelf,
    act: importOne,
    // Part of a campaign makes it NaN, which no number of imports can match.
    count: (campaigns) =>
      Object.values(campaigns)
        .filter(([{ seed }]) => seed === header.seed)
        .reduce((sum, { length }) => sum + (length > onTheRoad.length ? 1 : NaN), 0),
  },
  upgrade: {
    prepare: toShelf,
    leadUp: syncRelease1,
    act: upgrade,
    count: (campaigns) =>
      Object.values(campaigns)
        .flat()
        .filter(({ event }) => event?.name?.startsWith('Upgraded')).length,
    span: 0.8,
    stage: upgradeStage,
  },
};
