import { donjon, simpleCalendar } from '../src/formats/calendar/testing/files';
import { expect, expectAccessible, test } from './fixtures';

const today = (page) => page.getByRole('group', { name: 'Today is' }).last();
const button = (page, name) => page.getByRole('button', { name, exact: true });
const field = (within, name) => within.getByLabel(name, { exact: true });

function pick(page, text) {
  const file = { name: 'calendar.json', mimeType: 'application/json', buffer: Buffer.from(text) };
  return page.locator('input[type=file]').setInputFiles(file);
}

test.beforeEach(async ({ page }) => {
  await button(page, 'New campaign').click();
  await page.getByRole('dialog').getByRole('textbox').first().fill('The Long Road');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.getByRole('link', { name: 'World' }).click();
  await page.getByRole('link', { name: 'Calendar' }).click();
  await expect(page.getByText('This calendar is in use.')).toBeVisible();
});

test('edits a preset with a live preview, and keeps it across a restart', async ({
  page,
  waylog,
}) => {
  await button(page, 'Wayfarers’ Almanac').click();
  await expect(page.getByRole('table', { name: 'Larkrise 412 AW' })).toContainText(
    'Strangers’ Day',
  );

  await button(page, 'Add a month or festival').click();
  await expect(field(page, 'Name of month 18')).toBeFocused();
  await page.keyboard.type('Moot');
  await field(page, 'Days in Moot').fill('0');
  await field(page, 'Kind of Moot').selectOption({ label: 'Festival' });
  await button(page, 'Save calendar').click();
  await expect(field(page, 'Days in Moot')).toHaveAccessibleDescription(
    'Give Moot a day or a leap rule.',
  );
  await expect(field(page, 'Days in Moot')).toBeFocused();

  await button(page, 'Add a leap rule to Moot').click();
  await field(page.getByRole('group', { name: 'Leap rule of Moot' }), 'Years between').fill('7');
  await field(today(page), 'Month').selectOption({ label: 'Moot' });
  await button(page, 'Save calendar').click();
  await expect(today(page)).toContainText('There is no Moot in 412.');
  await expectAccessible(page);

  await field(today(page), 'Year').fill('413');
  await button(page, 'Move Moot earlier').click();
  await expect(page.locator('[aria-current=date]')).toHaveText('Moot');
  await button(page, 'Save calendar').click();
  await expect(page.getByText('This calendar is in use.')).toBeVisible();

  page = await waylog.restart();
  await page.getByRole('link', { name: 'World' }).click();
  await page.getByRole('link', { name: 'Calendar' }).click();
  await expect(
    page.getByRole('table', { name: 'Deepsnow 413 AW' }).locator('[aria-current=date]'),
  ).toHaveText('Moot');
});

test('sets today’s weekday and a new moon', async ({ page }) => {
  await button(page, 'Wayfarers’ Almanac').click();
  await field(page, 'Today’s weekday').selectOption({ label: 'Hillday' });
  const third = page.getByRole('row').nth(1).getByRole('cell').nth(2);
  await expect(third.locator('[aria-current=date]')).toHaveText('1');

  const newMoon = page.getByRole('group', { name: 'It was new on' }).first();
  await field(newMoon, 'Day').fill('31');
  await expect(newMoon).toContainText('Gatesopen 1 has only 1 day.');
  await field(newMoon, 'Month').selectOption({ label: 'Larkrise' });
  await field(newMoon, 'Year').fill('412');
  await expect(field(newMoon, 'Day')).toHaveValue('31');
  await field(newMoon, 'Day').fill('1');
  await expect(third.getByRole('img', { name: 'The Lantern, new' })).toBeVisible();

  await button(page, 'Discard changes').click();
  await expect(field(page, 'Calendar name')).toHaveValue('Gregorian');
});

test('previews an import, maps its seasons, and undoes it', async ({ page }) => {
  const calendars = [simpleCalendar({ name: 'Unused' }), simpleCalendar()];
  await pick(page, JSON.stringify({ exportVersion: 2, calendars, notes: { a: [{}] } }));
  const dialog = page.getByRole('dialog');
  await field(dialog, 'Calendar').selectOption({ label: 'Dale Reckoning' });
  await expect(dialog).toContainText('Notes are not imported (the file has 1).');
  await expect(field(dialog, 'Greening')).toHaveAccessibleDescription(/A guess/);
  await expectAccessible(page);
  await expect(field(dialog, 'Name')).toHaveValue('Dale Reckoning');
  await field(dialog, 'Greening').selectOption({ label: 'Summer' });
  await field(dialog, 'Day').fill('11');
  await button(page, 'Use this calendar').click();
  await expect(today(page)).toContainText('Sowing 1501 has only 10 days.');
  await field(dialog, 'Day').fill('5');
  await button(page, 'Use this calendar').click();

  await expect(
    page.getByRole('table', { name: 'Sowing 1501 DY' }).locator('[aria-current=date]'),
  ).toHaveText('5');
  await expect(field(page, 'Season 1').locator('option:checked')).toHaveText('Summer');
  await page.getByRole('button', { name: /^Undo/ }).click();
  await expect(field(page, 'Calendar name')).toHaveValue('Gregorian');
});

test('says why a file cannot be used, and changes nothing', async ({ page }) => {
  for (const [text, cause] of [
    [JSON.stringify(donjon()).slice(0, 60), 'cut short'],
    ['{"name": "Bree"}', 'holds no calendar'],
    [JSON.stringify(donjon({ month_len: {} })), 'no length for Ebb'],
  ]) {
    await pick(page, text);
    await expect(page.getByRole('alert').filter({ hasText: cause })).toBeVisible();
  }
  await expect(field(page, 'Calendar name')).toHaveValue('Gregorian');
  await expect(page.getByText('This calendar is in use.')).toBeVisible();
});
