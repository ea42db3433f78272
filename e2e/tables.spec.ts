import type { Page } from '@playwright/test';
import { xlsxOf } from '../src/formats/testing/files';
import { expect, expectAccessible, test } from './fixtures';

const press = (page: Page, name: string) =>
  page.getByRole('button', { name, exact: true }).first().click();
const field = (page: Page, label: string) =>
  page.getByRole('dialog').getByLabel(label, { exact: true });
const listed = (page: Page) =>
  page.getByRole('navigation', { name: 'Encounter tables' }).getByRole('link');

async function choose(page: Page, name: string, content: string | Uint8Array) {
  const file = { name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) };
  await page.getByLabel('Choose a file').setInputFiles(file);
}

test.beforeEach(async ({ page }) => {
  await press(page, 'New campaign');
  await field(page, 'Name').fill('The fens');
  await press(page, 'Begin');
  await expect(page).toHaveURL(/#\/?(play|party)/);
  await page.getByRole('link', { name: 'Tables' }).click();
  await expect(page.getByText('No encounter tables yet')).toBeVisible();
});

test('a pasted table shows its gaps first, stays text, and is there next time', async ({
  page,
  waylog,
}) => {
  await press(page, 'Paste or import');
  await field(page, 'Or paste a table').fill('Moor\n1-3 2d4 wolves\n6-3 Fog');
  await expect(page.getByText('Row 3: Put the lower number first.')).toBeVisible();

  await field(page, 'Or paste a table').fill(
    'Moor\n1-3 2d4 wolves\n3-4 <b>Fog</b><img src=x>\n6 <script>x</script>',
  );
  await expect(page.getByText('Rows overlap on 3')).toBeVisible();
  await expect(page.getByText('A roll of 5 has no row.')).toBeVisible();
  await expectAccessible(page);
  await press(page, 'Add the table');
  await expect(listed(page)).toHaveText([/Moor/]);

  page = await waylog.restart();
  await page.getByRole('link', { name: 'Tables' }).click();
  await expect(page.getByRole('cell')).toHaveText(['2d4 wolves', 'Fog', '<script>x</script>']);
});

test('a workbook is imported, and a file that is cut short changes nothing', async ({ page }) => {
  const workbook = await xlsxOf([
    ['d4', 'Encounter'],
    ['1-3', 'Eels'],
    [4, 'A hag'],
  ]);
  await press(page, 'Paste or import');
  await choose(page, 'Fen.xlsx', workbook.subarray(0, 900));
  await expect(page.getByRole('alert').getByText('cut short')).toBeVisible();

  await choose(page, 'Fen.xlsx', workbook);
  await expect(field(page, 'Name')).toHaveValue('Fen');
  await press(page, 'Add the table');
  await expect(listed(page)).toHaveText([/Fen\s+1d4/]);
  await expect(page.getByRole('cell')).toHaveText(['Eels', 'A hag']);
});

test('written tables nest, follow a new name, and refuse a loop', async ({ page }) => {
  await press(page, 'Write a table');
  await field(page, 'Name').fill('Beasts');
  await field(page, 'Encounter, row 1').fill('1d1+2 boars');
  await page.keyboard.press('Enter');
  await expect(field(page, 'Encounter, row 2')).toBeFocused();
  await press(page, 'Save the table');
  await expect(listed(page)).toHaveCount(1);

  await press(page, 'Write a table');
  await field(page, 'Name').fill('Moor');
  await field(page, 'Encounter, row 1').fill('Tracks');
  await field(page, 'Then roll on, row 1').selectOption('Beasts');
  await expectAccessible(page);
  await press(page, 'Save the table');
  await expect(listed(page)).toHaveCount(2);

  await listed(page).filter({ hasText: 'Beasts' }).click();
  await expect(page.getByText('Used by Moor.')).toBeVisible();
  await press(page, 'Edit');
  await field(page, 'Name').fill('Animals');
  await field(page, 'Then roll on, row 1').selectOption('Moor');
  await press(page, 'Save the table');
  await expect(page.getByText('cannot roll on each other in a loop')).toBeVisible();
  await field(page, 'Then roll on, row 1').selectOption('—');
  await press(page, 'Save the table');
  await expect(listed(page)).toHaveText([/Animals/, /Moor/]);

  await listed(page).last().click();
  await expect(page.getByRole('heading', { name: 'Moor' })).toBeVisible();
  await press(page, 'Try a roll');
  await expect(page.getByRole('figure', { name: 'Trial roll' })).toContainText('Tracks: 3 boars');
  await expectAccessible(page);
});

test('starter tables come in pairs, and a removal is undone', async ({ page }) => {
  await press(page, 'Choose a terrain');
  await page.getByRole('radio', { name: 'Marsh' }).check();
  await expectAccessible(page);
  await press(page, 'Add both marsh tables');
  await expect(listed(page)).toHaveText([/Marsh by day/, /Marsh by night/]);

  await press(page, 'Remove');
  await expect(listed(page)).toHaveText([/Marsh by night/]);
  await page.keyboard.press('ControlOrMeta+z');
  await expect(listed(page)).toHaveCount(2);
});
