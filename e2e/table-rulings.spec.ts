import type { Page } from '@playwright/test';
import { four, MOOR, openTestCampaign } from '../src/campaign/testing/table';
import { expect, expectAccessible, test } from './fixtures';
import { openRecords } from './fixtures/moor';
import { button, field, heading, logged, member, playOn, route, turnTo } from './fixtures/planner';
import { allRoll, openAt, pick, question } from './fixtures/questions';

async function change(page: Page, who: string, kind: string, typed: Record<string, string> = {}) {
  await button(page, `Change the roll: ${who}`).click();
  await field(page, 'Change').selectOption(kind);
  for (const [label, text] of Object.entries(typed)) await field(page, label).fill(text);
  await button(page, 'Add to the roll').click();
  await page.getByRole('dialog').waitFor({ state: 'detached' });
}

test('a slowed party stays put, is fed by Goodberry, and rushes the next day', async ({
  waylog,
}) => {
  const page = await openAt(waylog, '1/dawn', { sheets: { Dun: { exhaustion: 2 } } });
  await expect(question(page, 'Dawn')).toContainText('Exhaustion slows Dun.');
  await pick(page, 'Stay put');
  await playOn(page).click();

  for (const name of ['Bree', 'Cor', 'Dun'])
    await field(page, `${name}: camp role`).selectOption('No role');
  await field(page, 'Everybody is fed without rations').check();
  await field(page, 'Fed by (optional)').fill('Goodberry');
  await playOn(page).click();
  await allRoll(page, 'Making camp', '20');
  await expect(page.getByRole('log')).toContainText('everybody is fed: Goodberry');
  await expect(question(page, 'The party')).toContainText('40 rations');
  await expect(route(page)).toContainText('100 miles to go');

  await pick(page, 'Rush');
  await field(page, 'Cartographer').selectOption('Nobody');
  await playOn(page).click();
  await allRoll(page, 'Finding the way', '10');
  await allRoll(page, 'Scouting ahead', '10');
  await expect(heading(page, 'The strain of rushing')).toBeVisible();
});

test('rolls are foretold, hidden, and given another skill, DC or bonus', async ({ waylog }) => {
  const page = await openAt(waylog, '1/guide/1', {
    sheets: { Bree: { bonus: { stealth: 4, perception: 1 } } },
  });
  await change(page, 'Ash', 'Foretold die', { Face: '17' });
  await change(page, 'Ash', 'Hide from the players');
  await playOn(page).click();
  await expect(route(page)).toContainText('90 miles to go');

  const scouting = question(page, 'Scouting ahead');
  await expect(scouting).toContainText('Stealth +4');
  await change(page, 'Bree', 'Another skill');
  await change(page, 'Bree', 'Another DC', { DC: '13', 'Reason (optional)': 'thick fog' });
  await change(page, 'Bree', 'Bonus or penalty', { Amount: '-2', 'From what': 'a head cold' });
  await change(page, 'Bree', 'Disadvantage');
  await expect(scouting).toContainText(/Perception\s+−1\s+· DC 13/);
  await expect(field(page, 'Bree: 2d20')).toBeVisible();
  await scouting.getByRole('button', { name: 'Remove disadvantage' }).click();
  await field(page, 'Bree: d20').fill('14');
  await playOn(page).click();
  await expect(page.getByRole('log')).toContainText('= 13 against DC 13');
  expect((await logged(waylog, 'ChangeRoll'))[1].changes).toEqual([
    { kind: 'foretold', name: 'Portent', face: 17 },
    { kind: 'hidden' },
  ]);
});

test('the chosen Traveller holds the animals, or the DM waives it; a dead Guide is replaced', async ({
  waylog,
}) => {
  const page = await openAt(waylog, '2/dawn');
  await turnTo(page, 'Party');
  await field(page, 'Travelling with animals').check();
  await turnTo(page, 'Play');
  await field(page, 'Who rolls for the Travellers').selectOption('Dun rolls, Cor helps');
  await expectAccessible(page);
  await playOn(page).click();

  async function beSurprised() {
    await allRoll(page, 'Finding the way', '10');
    await allRoll(page, 'Scouting ahead', '1');
    await allRoll(page, 'Caught off guard', '1');
    await heading(page, 'An encounter').waitFor();
  }
  await beSurprised();
  await button(page, 'Record wounds').click();
  await field(page, 'Ash: dead').check();
  await button(page, 'Save').click();
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  await playOn(page).click();
  await field(page, 'Dun: 2d20').fill('2 3');
  await playOn(page).click();
  await expect(page.getByRole('log')).toContainText('The animals bolt.');

  await expect(question(page, 'A new Guide')).toContainText('Ash is dead');
  await field(page, 'Guide').selectOption('Cor');
  await playOn(page).click();
  await expect(member(page, 'Cor')).toContainText('Guide');
  await beSurprised();
  await field(page, 'Waive the check that keeps the animals from bolting').check();
  await field(page, 'Why they stay (optional)').fill('trained mules');
  await playOn(page).click();
  await expect(heading(page, 'The day’s march')).toBeVisible();
  await expect(page.getByRole('log')).toContainText('the animals hold: trained mules');
});

test('the DM says who eats after a ruined supper, and the party stays up after an attack', async ({
  waylog,
}) => {
  const table = { name: 'Moor', formula: '1d2', rows: [{ from: 1, to: 2, text: '1d1 wolves' }] };
  const page = await openAt(waylog, '1/dusk', {
    rations: 5,
    prepare: [{ type: 'SaveTable', table }],
    legs: [{ ...MOOR, dayTable: 'Moor' }],
  });
  const dusk = question(page, 'Dusk');
  await field(page, 'Bree: camp role').selectOption('Cook');
  for (const name of ['Ash', 'Cor', 'Dun'])
    await field(page, `${name}: camp role`).selectOption('No role');
  await field(page, 'Dun: shift 1').check();
  await expect(dusk).toContainText('Shift 1: Ash rolls, Dun helps.');
  await expect(dusk).toContainText('Two shifts leave no rest for Dun.');
  await field(page, 'Dun: shift 1').uncheck();
  await dusk.getByText('choose who eats first').click();
  await field(page, 'Dun').check();
  await expect(dusk).toContainText('Served in this order: Dun, Ash, Bree and Cor.');
  await expectAccessible(page);
  await playOn(page).click();

  await allRoll(page, 'Cooking supper', '1');
  await expect(page.getByRole('log')).toContainText('Nothing for Ash, Bree and Cor.');
  await allRoll(page, 'Hunger', '20');
  await allRoll(page, 'Keeping watch', '1');
  await allRoll(page, 'The shift of the encounter', '2');
  await expect(page.getByRole('figure').getByRole('blockquote')).toHaveText('1 wolf');
  await button(page, 'Reroll').click();
  await expect.poll(() => logged(waylog, 'DrawEncounter')).toHaveLength(1);
  await playOn(page).click();

  await expect(page.getByRole('radio', { name: 'Start it again' })).toBeChecked();
  await pick(page, 'Stay up');
  await playOn(page).click();
  await expect(question(page, 'Going without sleep').getByRole('textbox')).toHaveCount(4);
});

test('the party presses on, and no two things share a key', async ({ waylog }) => {
  const page = await openAt(waylog, '1/dusk');
  await pick(page, 'Press on');
  await playOn(page).click();
  await expect(question(page, 'Finding the way')).toContainText('After dark');

  await page.keyboard.press('?');
  await expect(page.getByRole('dialog')).toContainText('Call an obstacle');
  const keys = await page.getByRole('dialog').locator('kbd').allInnerTexts();
  expect(keys).toEqual([...new Set(keys)]);
  await page.keyboard.press('Escape');

  await allRoll(page, 'Finding the way', '10');
  await allRoll(page, 'Scouting ahead', '10');
  await allRoll(page, 'Hunger', '20');
  await allRoll(page, 'Going without sleep', '20');
  await expect(heading(page, 'Dawn')).toBeVisible();
  await expect(route(page)).toContainText('70 miles to go');
});

test('a hireling, every setting and the boon of ease come with a long journey', async ({
  waylog,
}) => {
  const party = four().map((sheet) => ({ ...sheet, dice: 'real' }));
  const page = await openRecords(waylog, (await openTestCampaign({ party })).log.records);
  await turnTo(page, 'Party');
  await page.getByRole('button', { name: 'Edit or level up' }).last().click();
  await page.getByRole('dialog').getByLabel('Hireling').check();
  await button(page, 'Save').click();

  await turnTo(page, 'Plan');
  await button(page, 'Rule settings').click();
  await pick(page, '2024 rules');
  for (const box of await page.getByRole('dialog').getByRole('checkbox').all()) await box.click();
  // Thirst has tests of its own, and would stop the party here.
  await page.getByRole('dialog').getByRole('checkbox', { name: /water/i }).uncheck();
  await button(page, 'Save').click();
  await pick(page, 'Long journey');
  await field(page, 'Leg 1 name').fill('The road');
  await field(page, 'Leg 1 miles').fill('40');
  await field(page, 'Leg 1 land').selectOption('other: type any DC');
  await field(page, 'Leg 1 land DC').fill('17');
  await button(page, 'Set out').click();

  await field(page, 'Cor (+0)').uncheck();
  await playOn(page).click();
  await expect(question(page, 'Planning the route').getByRole('textbox')).toHaveCount(2);
  await allRoll(page, 'Planning the route', '20');
  await pick(page, 'Ease');
  await field(page, 'For whom').selectOption('Bree');
  await playOn(page).click();
  await field(page, 'Cor’s role').selectOption('No role');
  await playOn(page).click();

  await expect(question(page, 'A round of checks').getByRole('listitem')).toHaveText([
    /Ash.*DC 17/s,
    /Bree.*DC 12/s,
  ]);
  await expect(question(page, 'The party')).toContainText('32 rations');
  expect(await logged(waylog, 'StartJourney')).toMatchObject([{ name: 'To the road' }]);
  expect((await logged(waylog, 'ChangeSettings')).at(-1).settings).toEqual({
    edition: '2024',
    stackAdvantage: false,
    dailySave: false,
    roadRestRecovers: false,
    roundChecksUp: true,
    naturalOneAlwaysFails: false,
    water: false,
  });
});
