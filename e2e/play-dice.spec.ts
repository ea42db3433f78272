import { expect, expectAccessible, test, type Waylog } from './fixtures';
import {
  heading,
  logged,
  member,
  more,
  onTheRoad,
  openTable,
  playOn,
  rollFor,
  route,
} from './fixtures/table';

async function atTheGuidesRoll(waylog: Waylog, dice: 'app' | 'real' = 'real') {
  const page = await openTable(waylog, onTheRoad({ dice, skill: 3 }));
  await page.getByRole('button', { name: 'One step' }).click();
  await heading(page, 'Finding the way').waitFor();
  return page;
}

test('a 21 is refused and kept, and a face takes a number and Enter', async ({ waylog }) => {
  const page = await atTheGuidesRoll(waylog);
  await rollFor(page, 'Finding the way', 'Ash', '21');
  const field = page.getByRole('textbox', { name: 'Ash: d20' });
  await expect(field).toHaveAccessibleDescription(/A d20 has no 21: enter 1 to 20\./);
  await expect(field).toHaveValue('21');
  expect(await logged(waylog, 'Roll')).toEqual([]);
  await expectAccessible(page);

  await field.fill('2');
  await field.press('Enter');
  const line = page.getByRole('log').getByRole('link');
  await expect(line).toContainText('2 + 3 = 5 against DC 10. Failed by 5');
  await expect(line.getByRole('img', { name: 'd20: 2' })).toBeVisible();
  await expect(line).toHaveAttribute('href', /^#\/history\?entry=\d+$/);
  await expect(route(page)).toContainText('10 miles off course');
});

test('one character is switched to real dice in the middle of a day', async ({ waylog }) => {
  const page = await atTheGuidesRoll(waylog, 'app');
  await more(page, 'Who rolls real dice');
  await page.getByRole('checkbox', { name: 'Ash' }).check();
  await page.getByRole('button', { name: 'Save' }).click();
  await page.getByRole('textbox', { name: 'Ash: d20' }).fill('20');
  await playOn(page).click();
  await expect(page.getByRole('log')).toContainText('Bree, Stealth');
  const rolls = await logged(waylog, 'Roll');
  expect(rolls.slice(0, 2).map(({ faces }) => faces)).toEqual([[20], undefined]);
});

test('a called total does not get the bonus again', async ({ waylog }) => {
  const page = await atTheGuidesRoll(waylog);
  await rollFor(page, 'Finding the way', 'Ash', '=9');
  await expect(page.getByRole('log')).toContainText('total of 9 against DC 10. Failed by 1');

  await page.getByRole('radio', { name: 'Totals' }).check();
  await page.getByRole('textbox', { name: 'Bree: total' }).fill('10');
  await playOn(page).click();
  await expect(page.getByRole('log')).toContainText('total of 10 against DC 10. Passed exactly');
});

test('a grid is filled in any order, and is still half done after a restart', async ({
  waylog,
}) => {
  let page = await atTheGuidesRoll(waylog);
  for (let stretch = 1; stretch <= 2; stretch++) {
    await rollFor(page, 'Finding the way', 'Ash', '10');
    await rollFor(page, 'Scouting ahead', 'Bree', '10');
  }
  await page.getByRole('textbox', { name: 'Cor: d20' }).fill('1');
  await page.keyboard.press('Enter');
  await expect(member(page, 'Cor').getByRole('img')).toHaveAccessibleName('Exhaustion 1 of 6');

  page = await waylog.restart();
  await expect(page.getByRole('textbox')).toHaveCount(2);
  await page.getByRole('textbox', { name: 'Bree: d20' }).fill('15');
  await page.getByRole('button', { name: 'Let the app roll' }).click();
  await expect(heading(page, 'Dusk')).toBeVisible();
  await expect(member(page, 'Bree')).toContainText('Fort DC 12');
});

test('named changes show before the roll, move its odds and stay in it', async ({ waylog }) => {
  const page = await atTheGuidesRoll(waylog);
  const question = page.getByRole('region', { name: 'Finding the way' });
  await expect(question).toContainText('70% to pass');

  await page.getByRole('button', { name: 'Change the roll: Ash' }).click();
  await expectAccessible(page);
  await page.getByRole('textbox', { name: 'Face' }).fill('2');
  await page.getByRole('button', { name: 'Add to the roll' }).click();
  await expect(question).toContainText('80% to pass');

  await page.getByRole('button', { name: 'Change the roll: Ash' }).click();
  await page.getByRole('combobox', { name: 'Change' }).selectOption({ label: 'Advantage' });
  await page.getByLabel('From what').fill('a local’s advice');
  await page.getByRole('button', { name: 'Add to the roll' }).click();
  await expect(question).toContainText('96% to pass');

  await page.getByRole('textbox', { name: 'Ash: 2d20' }).fill('4 6');
  await playOn(page).click();
  await expect(page.getByRole('log')).toContainText('6 + 3 + 2 (Guidance, d4) = 11 against DC 10');
  await expect(page.getByRole('img', { name: 'd20: 4, dropped' })).toBeVisible();
});

test('the DM sets a role’s DC, calls an obstacle and overrules a roll', async ({ waylog }) => {
  const page = await atTheGuidesRoll(waylog, 'app');
  await more(page, 'Set a DC for a role');
  await page.getByRole('textbox', { name: 'DC' }).fill('30');
  await page.getByRole('button', { name: 'Set DC' }).click();
  await expect(page.getByRole('region', { name: 'Finding the way' })).toContainText('0% to pass');

  await more(page, 'Call an obstacle');
  await page.getByRole('button', { name: 'Call for the check' }).click();
  await expect(page.getByRole('region', { name: 'An obstacle' })).toContainText('Strength');
  await page.getByRole('button', { name: 'One step' }).click();

  await page.getByRole('button', { name: 'Change the roll: Ash' }).click();
  await page.getByRole('combobox', { name: 'Change' }).selectOption('Overrule the outcome');
  await page.getByLabel('Reason').fill('home ground');
  await page.getByRole('button', { name: 'Add to the roll' }).click();
  await page.getByRole('button', { name: 'One step' }).click();
  await expect(page.getByRole('log')).toContainText('Passed, by the DM’s ruling (home ground)');
  await expect(route(page)).toContainText('50 miles to go');
});
