import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { expect, test } from './fixtures';
import { chooseVault } from './fixtures/vault';

const button = (page, name) => page.getByRole('button', { name, exact: true });

async function openSample(page) {
  await page.getByRole('button', { name: /sample/i }).click();
  await expect(page).toHaveURL(/#\/play/);
  await page.getByRole('link', { name: 'Journal', exact: true }).click();
  await expect(page.getByRole('article', { name: 'The journal' })).toBeVisible();
}

test('writes to the folder that the command line named, and reports a changed block', async ({
  page,
  waylog,
}) => {
  await openSample(page);
  const folder = chooseVault(waylog);
  const index = join(folder, 'Index.md');
  const written = readFileSync(index, 'utf8');

  const [zip] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'As a zip').click(),
  ]);
  expect(Buffer.from(unzipSync(readFileSync(await zip.path()))['Index.md']).toString()).toBe(
    written,
  );

  writeFileSync(index, written.replace('## Characters', '## Heroes'));
  await button(page, 'Write the players’ vault').click();
  await expect(page.getByRole('dialog')).toContainText(
    'Index.md: the passage that begins “Heroes”',
  );
  expect(readFileSync(index, 'utf8')).toContain('## Heroes');
  await expect(page.getByRole('region', { name: 'Vault' })).toContainText(folder);
});

test('prints a book in place of the window, for the audience on the screen', async ({ page }) => {
  await openSample(page);
  await page.evaluate(() => (window.print = () => {}));
  await page.getByRole('radio', { name: 'The DM', exact: true }).check();
  await button(page, 'Print').click();
  await expect(page.locator('.book')).toContainText('The keeper is alive');
  await page.getByRole('radio', { name: 'The players', exact: true }).check();
  await expect(page.locator('.book')).toHaveCount(0);

  await button(page, 'Print').click();
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('navigation', { name: 'Contents' })).toContainText('1492');
  await expect(page.getByRole('article', { name: 'The journal' })).toBeHidden();
  await expect(page.locator('.book')).not.toContainText('The keeper is alive');
});
