// One campaign through every way of travelling. Each feature's corners are in its own spec.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { fantasyCalendar } from '../src/formats/calendar/testing/files';
import { expect, type Waylog } from './fixtures';
import { exploration } from './fixtures/hexes';
import { sheet } from './fixtures/map';
import { entry, record } from './fixtures/moor';
import { claim, roll, sitDown, test } from './fixtures/phones';
import {
  button,
  field,
  heading,
  journal,
  more,
  openTable,
  playOn,
  prepare,
  route,
  turnTo,
} from './fixtures/planner';
import { arrive, pick, playTo, playUntilSeen } from './fixtures/questions';
import { invite } from './fixtures/seats';
import { chooseVault } from './fixtures/vault';

const PARTY = `Name;Level;Max HP;Survival;Perception;Stealth;Persuasion;Con save
Ash;5;40;+9;+7;+3;+1;+8
Bree;5;32;+5;+8;+9;+3;+8
Cor;5;36;+7;+5;+2;+8;+8`;

const day = (page: Page, number: number) => heading(page, new RegExp(`^Day ${number} ·`));

async function bringIn(page: Page) {
  await turnTo(page, 'Calendar');
  const buffer = Buffer.from(JSON.stringify(fantasyCalendar()));
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'ours.json', mimeType: 'application/json', buffer });
  await button(page, 'Use this calendar').click();

  await turnTo(page, 'Party');
  await button(page, 'Import').click();
  await field(page, 'Or paste cells, with their headings').fill(PARTY);
  await button(page, 'Import 3 characters').click();
  await field(page, 'Rations').fill('120');
  await field(page, 'Rations').press('Enter');

  await turnTo(page, 'Tables');
  await button(page, 'Paste or import').click();
  await field(page, 'Or paste a table').fill('1-3 A tinker\n4-5 Wolves\n6 A wyvern');
  await field(page, 'Name').fill('The road');
  await button(page, 'Add the table').click();

  await turnTo(page, 'Play');
  await more(page, 'Record a journey');
  await field(page, 'Name').fill('Down the river');
  await page.getByRole('group', { name: 'Set out' }).getByLabel('Day').fill('20');
  await field(page, 'Miles').fill('90');
  await field(page, 'The account').fill('A week on a grain barge.');
  await button(page, 'Record it').click();
}

async function caravan(page: Page) {
  await turnTo(page, 'Plan');
  await pick(page, 'Long journey');
  await field(page, 'Journey').fill('The caravan');
  await field(page, 'Leg 1 name').fill('The Trade Way');
  await field(page, 'Leg 1 miles').fill('300');
  await turnTo(page, 'Prep');
  await prepare(page, 'The pedlar', '[[Odo]] sells:\n\n- rope\n- **lamp oil**', () =>
    field(page, 'Mile').fill('70'),
  );
  await prepare(
    page,
    'The eclipse',
    'The sun goes out, and every ox kneels. '.repeat(60),
    async () => {
      await pick(page, 'A journey’s day');
      await field(page, 'Day').fill('10');
    },
  );
  await turnTo(page, 'Plan');
  await button(page, 'Set out').click();
  await route(page).waitFor();
  await expect(page.getByRole('main')).not.toContainText(/Fort DC|water|hex|table is open/i);

  await playTo(page, 'The pedlar');
  const [players] = await Promise.all([page.waitForEvent('popup'), page.keyboard.press('v')]);
  const aloud = players.getByRole('status');
  await button(page, 'Run').click();
  await expect(aloud.getByRole('listitem')).toHaveText(['rope', 'lamp oil']);
  await playTo(page, 'The eclipse');
  await button(page, 'Run').click();
  await expect(aloud).toContainText('The sun goes out');
  await expect.poll(() => aloud.evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
  await players.close();
  await arrive(page);
}

async function jungle(page: Page) {
  await turnTo(page, 'Plan');
  await pick(page, 'Day by day');
  await field(page, 'Count water').check();
  await page.getByRole('button', { name: /^Carry \d+ gallons/ }).click();
  await page.getByRole('link', { name: 'Write a rulebook' }).click();
  await button(page, 'Add a role').click();
  await field(page, 'Role’s name').fill('Trailcutter');
  await field(page, 'Trailcutter: add a skill').selectOption({ label: 'Athletics' });
  await field(page, 'Role’s DC').fill('30');
  await page.getByRole('checkbox', { name: 'Cor' }).check();
  await field(page, 'Outcome 2: what the roller did').fill('blunted a blade on the vines');
  await button(page, 'Save rulebook').click();
  await expect(field(page, 'Rulebook')).toContainText('in use');

  await turnTo(page, 'Hexes');
  await button(page, 'New grid').click();
  await button(page, 'Make the grid').click();
  await button(page, 'New brush').click();
  await field(page, 'Name').fill('Jungle');
  await field(page, 'DC').fill('15');
  await button(page, 'Save the brush').click();
  await pick(page, 'Fill');
  await sheet(page).press('Enter');
  await turnTo(page, 'Play');
  await button(page, 'Explore').click();
  await field(page, 'From hex').fill('0510');
  await button(page, 'Set out').click();
  await expect(exploration(page)).toContainText('Jungle');
  // A quiet day is two presses.
  await playOn(page).click();
  await heading(page, 'Dusk').waitFor();
  await playOn(page).click();
  await day(page, 2).waitFor();
  await expect(page.getByRole('log')).toContainText('(drinking)');
  await playUntilSeen(page, day(page, 3));
  await more(page, 'End the exploration');
  await button(page, 'End it').click();
}

async function road(page: Page, newPhone: (link: string) => Promise<Page>) {
  await turnTo(page, 'Plan');
  await pick(page, 'Core travel');
  await field(page, 'Count water').uncheck();
  await field(page, 'Journey').fill('Home');
  await field(page, 'Leg 1 name').fill('The Coast Road');
  await field(page, 'Leg 1 miles').fill('40');
  await button(page, 'Set out').click();
  const phone = await newPhone(await invite(page));
  await sitDown(page, phone, 'Ash');
  await page.keyboard.press('Escape');
  await claim(phone, 'Navigator');
  await playOn(page).click();
  await roll(phone, 'Navigating', '19');
  await button(phone, 'Journal').tap();
  await phone.getByLabel('Your line').fill('Salt on the wind.');
  await button(phone, 'Sign it').tap();
  await phone.getByRole('blockquote').filter({ hasText: 'Salt on the wind.' }).waitFor();
  await arrive(page);
}

async function contest(page: Page) {
  await turnTo(page, 'History');
  await page.getByLabel('Role').selectOption('Guide');
  await entry(page, 'Cor, Persuasion').first().click();
  await button(page, 'Contest').click();
  await page.getByLabel('Faces, or =total').fill('=1');
  await expect(page.getByRole('table', { name: 'Both futures' })).toContainText(
    'Cor: exhaustion 1',
  );
  await button(page, 'Replay').click();
  await expect(record(page)).toContainText('and play is replayed');
}

async function writeUp(page: Page, waylog: Waylog) {
  const folder = chooseVault(waylog);
  await turnTo(page, 'Journal');
  await page
    .getByRole('button', { name: /^Write on Day 2/ })
    .first()
    .click();
  await page.getByRole('textbox', { name: 'Your words' }).fill('Dust, oxen and more dust.');
  await button(page, 'Save passage').click();
  await button(page, 'Your changes').waitFor();
  const story =
    /grain barge.*Dust, oxen.*Odo.*The sun goes out.*blunted a blade.*Salt on the wind/s;
  await expect(journal(page)).toContainText(story);
  await button(page, 'Write the players’ vault').click();
  const written = () =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((name) => name.endsWith('.md'))
      .map((name) => readFileSync(join(folder, name), 'utf8'))
      .join('\n');
  await expect.poll(written).toContain('Dust, oxen and more dust.');
  expect(written()).toContain('Salt on the wind.');
  expect(written()).toMatch(/and the worst \S+ 2 \(trailcutter/);
  expect(written()).not.toContain('cult');
}

test('a season: a caravan, a jungle, a road with a phone, a contest and a vault', async ({
  waylog,
  newPhone,
}) => {
  test.slow();
  const page = await openTable(waylog, []);
  await test.step('a running campaign is brought in', () => bringIn(page));
  await test.step('a caravan, by long journey', () => caravan(page));
  await test.step('a jungle, by hexes, under house rules', () => jungle(page));
  await test.step('a road, by core travel', () => road(page, newPhone));
  await test.step('a contest from weeks back', () => contest(page));
  await test.step('the journal is rewritten and sent to a vault', () => writeUp(page, waylog));
});
