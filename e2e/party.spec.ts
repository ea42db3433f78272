import type { Page } from '@playwright/test';
import { actorOf } from '../src/formats/testing/actors';
import { expect, expectAccessible, test } from './fixtures';
import {
  button,
  field,
  fourTravellers,
  heading,
  logged,
  member,
  openTable,
  turnTo,
} from './fixtures/planner';

const card = (page: Page, name: string) => page.getByRole('article', { name, exact: true });
const names = (page: Page) => page.getByRole('article').getByRole('heading');
const fileOf = (name: string, text: string) => ({
  name,
  mimeType: 'text/plain',
  buffer: Buffer.from(text),
});

test('a newcomer types a party and a leg, and is on the road', async ({ waylog }) => {
  const page = await openTable(waylog, []);
  await page.getByRole('link', { name: 'Add the party' }).click();
  await expect(field(page, 'Name')).toBeFocused();
  await expectAccessible(page);
  for (const name of ['Ash', '<b>Bree</b>']) {
    await page.keyboard.type(name);
    await page.keyboard.press('Enter');
    await card(page, name).waitFor();
    await expect(field(page, 'Name')).toHaveValue('');
    await expect(field(page, 'Name')).toBeFocused();
  }
  await field(page, 'Rations').fill('9');
  await field(page, 'Rations').press('Enter');
  await expect(page.getByRole('region', { name: 'Supplies' })).toContainText('4 days of food');
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Plan a journey' }).click();
  await field(page, 'Leg 1 name').fill('The Moor');
  await field(page, 'Leg 1 miles').fill('40');
  await page.keyboard.press('ControlOrMeta+Enter');
  await expect(heading(page, 'Dawn')).toBeVisible();
  await expect(page.getByRole('main')).toContainText('To the Moor');
});

test('bad input is refused beside its field, logs nothing and keeps what was typed', async ({
  waylog,
}) => {
  const page = await openTable(waylog, fourTravellers());
  await turnTo(page, 'Party');
  await button(page, 'Add a character').click();
  for (const [label, typed, message, mended] of [
    ['Name', ' ', 'Enter a name.', 'Eve'],
    ['Name', 'ash', 'There is already a character called Ash.', 'Eve'],
    ['Level', '21', 'Enter a whole number from 1 to 20.', '2'],
    ['Survival', 'lots', 'Enter a whole number from -30 to 50.', '+4'],
    ['HP now', '11', 'That is more than the maximum of 10.', ''],
    ['Exhaustion', '7', 'Enter a whole number from 0 to 6.', ''],
    ['Rations', '-1', 'Enter a whole number from 0 to 1000000.', '0'],
  ]) {
    await field(page, label).fill(typed);
    await field(page, label).press('Enter');
    await expect(field(page, label)).toHaveAccessibleDescription(message);
    await expect(field(page, label)).toHaveValue(typed);
    await field(page, label).fill(mended);
  }
  expect(await logged(waylog, 'AddCharacter')).toHaveLength(4);

  await button(page, 'Add to the party').dblclick();
  await expect(card(page, 'Eve')).toContainText('Survival +4');
  expect(await logged(waylog, 'AddCharacter')).toHaveLength(5);
  expect(await logged(waylog, 'Correct')).toMatchObject([{ rations: 0 }]);
});

test('works out bonuses from scores, and again on a new level', async ({ waylog }) => {
  const page = await openTable(waylog, []);
  await turnTo(page, 'Party');
  await field(page, 'Name').fill('Ash');
  await field(page, 'Level').fill('4');
  await field(page, 'HP now').fill('6');
  await page.getByRole('radio', { name: 'Scores and proficiencies' }).check();
  await field(page, 'WIS').fill('16');
  await field(page, 'Survival +3').selectOption('expertise');
  await expect(field(page, 'Survival +7')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Add to the party').click();
  await button(page, 'Done').click();

  await button(page, 'Edit or level up').click();
  await field(page, 'Level').fill('5');
  await field(page, 'Max HP').fill('17');
  await expectAccessible(page);
  await button(page, 'Save').click();
  await expect(card(page, 'Ash')).toContainText('Survival +9');
  await expect(card(page, 'Ash')).toContainText('13 of 17');
});

test('in mid-journey a character moves up, sits out, leaves and returns', async ({ waylog }) => {
  const page = await openTable(waylog, [
    ...fourTravellers().slice(0, 3),
    {
      type: 'StartJourney',
      name: 'Out',
      rules: 'daily',
      legs: [{ name: 'Moor', miles: 60, dc: 10 }],
    },
  ]);
  await turnTo(page, 'Party');
  await button(page, 'Move Cor up').click();
  await expect(names(page)).toHaveText(['Ash', 'Cor', 'Bree']);
  await expect(button(page, 'Move Cor up')).toBeFocused();
  await field(page, 'Where Bree is').selectOption('Sitting out');
  await expect(page.getByRole('main')).toContainText('for 2 mouths');
  await field(page, 'Where Cor is').selectOption('Has left');
  await expect(page.getByRole('main')).toContainText('for 1 mouth');
  await field(page, 'Where Cor is').selectOption('With the party');
  await expect(page.getByRole('main')).toContainText('for 2 mouths');
  await page.getByRole('link', { name: 'Back to the road' }).click();
  await expect(member(page, 'Bree')).toContainText('sitting out');
});

test('imports after a preview, and a known name keeps its exhaustion and dice', async ({
  waylog,
}) => {
  const page = await openTable(waylog, [
    { type: 'AddCharacter', sheet: { name: 'wren', level: 4, dice: 'real' }, exhaustion: 3 },
  ]);
  await turnTo(page, 'Party');
  await button(page, 'Import').click();
  const actor = JSON.stringify(actorOf());
  await field(page, 'Choose files').setInputFiles(fileOf('cut.json', actor.slice(0, 80)));
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('JSON');

  const sheet = fileOf('party.csv', 'Name;Level;Survival\nEve;2;+4\n');
  await field(page, 'Choose files').setInputFiles([fileOf('wren.json', actor), sheet]);
  await expect(page.getByRole('row', { name: 'Wren' })).toContainText('4 → 5');
  await expect(page.getByRole('row', { name: /^Eve/ })).toContainText('Joins the party');
  await expectAccessible(page);
  expect(await logged(waylog, 'ReviseCharacter')).toEqual([]);

  await button(page, 'Import 2 characters').click();
  await expect(names(page)).toHaveText(['Wren', 'Eve']);
  await expect(card(page, 'Wren')).toContainText('Level 5 Real dice');
  await expect(card(page, 'Wren').getByRole('img')).toHaveAccessibleName('Exhaustion 3 of 6');
});
