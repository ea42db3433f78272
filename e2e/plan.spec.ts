import type { Page } from '@playwright/test';
import { expect, expectAccessible, test, type Waylog } from './fixtures';
import {
  button,
  field,
  fourTravellers,
  heading,
  logged,
  more,
  openTable,
  playOn,
  route,
  totals,
  turnTo,
  typeThreeLegs,
} from './fixtures/planner';

const WOLVES = { name: 'Wolves', formula: '1d2', rows: [{ from: 1, to: 2, text: 'Wolves' }] };

const legRow = (page: Page, number: number) =>
  page.getByRole('row').filter({ has: field(page, `Leg ${number} name`) });
const checks = (page: Page) =>
  page.getByRole('list', { name: 'Rounds of checks' }).getByRole('listitem');

async function openPlanner(waylog: Waylog) {
  const page = await openTable(waylog, [
    ...fourTravellers('app', 30),
    { type: 'SaveTable', table: WOLVES },
  ]);
  await turnTo(page, 'Plan');
  return page;
}

test('the figures follow the legs as they are typed, moved and removed', async ({ waylog }) => {
  const page = await openPlanner(waylog);
  await expectAccessible(page);
  await typeThreeLegs(page);
  await expect(legRow(page, 1).locator('.figure')).toHaveText(['50', '2.5', '3']);
  await expect(totals(page)).toContainText(/13 days.*13 June 1492.*52 needed, 0 carried/s);
  await expect(checks(page)).toContainText(['Day 6, DC 15', 'Day 12, DC 20']);
  await expectAccessible(page);

  await field(page, 'Leg 3 name').press('Alt+ArrowUp');
  await expect(field(page, 'Leg 2 name')).toHaveValue('The Pass');
  await expect(field(page, 'Leg 2 name')).toBeFocused();
  await expect(checks(page)).toContainText(['Day 6, DC 20', 'Day 12, DC 15']);
  await button(page, 'Remove leg 2').click();
  await button(page, 'Put back what was here').click();
  await button(page, 'Remove leg 1').click();
  await field(page, 'Leg 2 land').selectOption('other: type any DC');
  await field(page, 'Leg 2 land DC').fill('17');
  await expect(checks(page)).toContainText(['Day 6, DC 17']);
  await button(page, 'Stock up').click();
  await expect(totals(page)).toContainText('44 needed, 44 carried');

  await turnTo(page, 'Party');
  await turnTo(page, 'Plan');
  await expect(totals(page)).toContainText('11 days');
  await field(page, 'Leg 3 miles').fill('far');
  await page.reload();
  await expect(totals(page)).toContainText('11 days');
  await page.getByRole('radio', { name: 'Day by day' }).check();
  await field(page, 'Leg 2 terrain').selectOption('difficult');
  await expect(totals(page)).toContainText(/8 days.*8 June 1492.*28 needed/s);
  await expect(legRow(page, 2).locator('.figure')).toHaveText('6');
});

test('bad legs are refused beside the field, and nothing is logged or lost', async ({ waylog }) => {
  const page = await openPlanner(waylog);
  await typeThreeLegs(page);
  await field(page, 'Leg 3 way').selectOption('other: type any speed');
  await field(page, 'Leg 3 land').selectOption('other: type any DC');
  for (const [label, typed, message, mended] of [
    ['Leg 2 name', '', 'Enter a name.', 'The Fen'],
    ['Leg 2 miles', '-5', 'Miles must be a number from 0.01 to 20000.', '60'],
    ['Leg 1 miles', 'far', 'Miles must be a number from 0.01 to 20000.', '100'],
    ['Leg 3 miles a day', '', 'Miles a day must be a number from 1 to 1000.', '1'],
    ['Leg 3 land DC', '2.5', 'Enter a whole number from 0 to 99.', '20'],
    ['Journey', 'x'.repeat(121), 'A name can have at most 120 characters.', ''],
  ]) {
    await field(page, label).fill(typed);
    await button(page, 'Set out').click();
    await expect(field(page, label)).toHaveAccessibleDescription(message);
    await expect(field(page, label)).toHaveValue(typed);
    await expect(field(page, label)).toBeFocused();
    await field(page, label).fill(mended);
  }
  await field(page, 'Leg 3 miles').fill('20000');
  await expect(page.getByRole('main')).toContainText('at most 3650 days');
  await field(page, 'Leg 3 miles').fill('3');
  await field(page, 'Journey').press('Enter');
  await expect(totals(page)).toContainText('18 days');
  expect(await logged(waylog, 'StartJourney')).toEqual([]);

  await button(page, 'Set out').dblclick();
  await heading(page, 'Planning the route').waitFor();
  expect(await logged(waylog, 'StartJourney')).toHaveLength(1);
});

test('a route is saved with its tables and notes, reused in reverse and removed', async ({
  waylog,
}) => {
  const page = await openPlanner(waylog);
  await typeThreeLegs(page);
  await field(page, 'Leg 1 way').selectOption('river, downstream: 20 miles a day');
  await button(page, 'Leg 1: encounter tables and notes').click();
  await field(page, 'Encounters by night').selectOption('Wolves');
  await field(page, 'Plants, creatures and history').fill('Herons nest here.');
  await expectAccessible(page);
  await button(page, 'Save route').click();
  await button(page, 'Save').click();
  await button(page, 'Saved routes (1)').waitFor();
  await button(page, 'Clear').click();
  await expect(field(page, 'Leg 1 name')).toHaveValue('');

  await button(page, 'Saved routes (1)').click();
  await expectAccessible(page);
  await button(page, 'Use reversed: To the Pass').click();
  await expect(field(page, 'Leg 3 miles a day')).toHaveValue('5');
  await button(page, 'Saved routes (1)').click();
  await button(page, 'Remove To the Pass').click();
  await expect(page.getByRole('dialog')).toContainText('None yet');
  await page.keyboard.press('Escape');

  await button(page, 'Rule settings').click();
  await page.getByRole('radio', { name: '2024 rules' }).check();
  await field(page, 'Advantage stacks').uncheck();
  await expectAccessible(page);
  await button(page, 'Save').click();
  await button(page, 'Set out').click();
  await heading(page, 'Planning the route').waitFor();
  expect(await logged(waylog, 'ChangeSettings')).toMatchObject([
    {},
    { settings: { edition: '2024', stackAdvantage: false } },
  ]);
  const back = {
    name: 'The Highway',
    way: 'upstream',
    nightTable: 'Wolves',
    lore: 'Herons nest here.',
  };
  expect(await logged(waylog, 'StartJourney')).toMatchObject([
    { legs: [{ name: 'The Pass' }, {}, back] },
  ]);
});

test('pasted cells are previewed, and the exported plan reads back in', async ({ waylog }) => {
  const page = await openPlanner(waylog);
  await page.getByRole('radio', { name: 'Long journey' }).check();
  const cells = field(page, 'Or paste cells, with their headings');
  const headings = 'Leg\tMiles\tTerrain\tWay\tLand\n';
  await field(page, 'Leg 1 name').evaluate((input, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    input.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, `${headings}Bog\t12\tsticky\ton foot\twild`);
  await expect(cells).toHaveAccessibleDescription(/Row 2.*sticky/);
  await cells.fill(`${headings}=1+1\t120 mi\tx1.5\tmounted\twild\nBog\t12,5\thard\ton foot\t12`);
  await expect(page.getByRole('dialog').getByRole('row', { name: 'Bog' })).toContainText('12.5');
  await expectAccessible(page);
  await button(page, 'Use 2 legs').click();
  await expect(totals(page)).toContainText('6 days');

  const file = await waylog.download(() => button(page, 'Export xlsx').click());
  expect(file.name).toBe('To Bog.xlsx');
  await button(page, 'Import').click();
  await field(page, 'Choose a file').setInputFiles(file.path);
  await button(page, 'Add after them').click();
  await expect(field(page, 'Leg 3 name')).toHaveValue('=1+1');
  await expect(field(page, 'Leg 4 land DC')).toHaveValue('12');
  await expect(totals(page)).toContainText('12 days');

  await field(page, 'Journey').fill('Round the bog');
  await button(page, 'Import').click();
  await cells.fill(`${headings}Tor\t9\teasy\ton foot\twild`);
  await button(page, 'Replace the plan’s legs').click();
  await expect(field(page, 'Leg 1 name')).toHaveValue('Tor');
  await expect(field(page, 'Journey')).not.toHaveValue('Round the bog');
});

test('on the way, only the legs ahead can change', async ({ waylog }) => {
  const page = await openPlanner(waylog);
  await typeThreeLegs(page);
  await button(page, 'Stock up').click();
  await expect(totals(page)).toContainText('52 carried');
  await button(page, 'Set out').click();
  for (const question of ['Planning the route', 'The plan holds: pick a boon', 'Roles']) {
    await heading(page, question).waitFor();
    if (question.includes('boon')) await page.getByRole('radio', { name: 'Ease' }).check();
    await playOn(page).click();
  }
  await expect(route(page)).toContainText('10 days to go');

  await more(page, 'Change the route');
  await expect(field(page, 'Leg 1 miles')).toBeDisabled();
  await expect(field(page, 'Leg 1 terrain')).toBeDisabled();
  await expect(button(page, 'Remove leg 2')).toHaveCount(0);
  await expectAccessible(page);
  await button(page, 'Remove leg 3').click();
  await field(page, 'Leg 2 miles').fill('80');
  await expect(totals(page)).toContainText('11 June 1492');
  await button(page, 'Take this route').click();
  await expect(route(page)).toContainText('8 days to go');
  await expect(route(page)).toContainText('Due 11 June');
});
