import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, expectAccessible, test } from './fixtures';

const NOTES = {
  'Fen.md':
    '---\ntags: [fen]\n---\n> [!note] The fen\n> | d2 | Day | Night |\n> |-|-|-|\n> | 1-2 | Eels | [[Lights]] |',
  'Lights.md': '1-3 A lantern\n4 A wisp',
  'Shopping.md': '- Rope\n- Tea',
  'Diary.md': 'Nothing happened.',
  '.obsidian/app.json': '{}',
};

test.beforeEach(async ({ page }) => {
  await page.getByRole('button', { name: /sample/i }).click();
  await expect(page.getByRole('heading', { name: 'Dawn' })).toBeVisible();
  await page.evaluate(() => (location.hash = '#/tables'));
  await page.getByRole('button', { name: 'Paste or import' }).click();
});

test('a folder of notes offers its tables, and the ticked ones are added in one step', async ({
  page,
}, info) => {
  const vault = info.outputPath('vault');
  await mkdir(join(vault, '.obsidian'), { recursive: true });
  for (const [name, text] of Object.entries(NOTES)) await writeFile(join(vault, name), text);
  await page.getByLabel('Choose a folder').setInputFiles(vault);

  const found = page.getByRole('list', { name: 'Tables found' });
  await expect(found.getByRole('checkbox')).toHaveCount(4);
  await expect(found.getByRole('checkbox', { name: 'Shopping' })).not.toBeChecked();
  await expect(page.getByRole('list', { name: 'Left out' })).toHaveText(/^Diary\.md: /);
  await found.getByRole('checkbox', { name: 'The fen: Day' }).uncheck();
  await page.getByRole('button', { name: 'Look at Lights' }).click();
  await expect(page.getByRole('region', { name: 'Preview' })).toContainText('A wisp');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Add 2 tables' }).click();

  const added = page.getByRole('link', { name: /^(The fen|Lights|Shopping)/ });
  await expect(added).toHaveCount(2);
  await page.keyboard.press('Control+z');
  await expect(added).toHaveCount(0);
});

test('the DM says which column is which where that is unclear', async ({ page }) => {
  await page.getByLabel('Or paste a table').fill('d2,Who,Wants\n1,Eels,Food\n2,A hag,Teeth');
  await expect(page.getByText(/It is unclear what/)).toBeVisible();
  await page.getByLabel('Who', { exact: true }).selectOption('What is met');
  await expect(page.getByRole('button', { name: 'Add the table' })).toBeVisible();
  await page.getByLabel('Wants', { exact: true }).selectOption('More about it');
  await expect(page.getByRole('region', { name: 'Preview' })).toContainText('A hag – Teeth');
});

test('a reading that takes long shows itself, and can be cancelled', async ({ page }) => {
  await page.evaluate(() => (Worker.prototype.postMessage = () => {}));
  await page.getByLabel('Or paste a table').fill('1-2 Eels');
  await expect(page.getByRole('progressbar', { name: 'Reading' })).toBeVisible();
  await page.getByRole('button', { name: 'Cancel reading' }).click();
  await expect(page.getByRole('progressbar')).toHaveCount(0);
  await expect(page.getByLabel('Or paste a table')).toHaveValue('1-2 Eels');
});
