import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { expect, test } from './fixtures';
import { onTheMoor, openRecords } from './fixtures/moor';
import { turnTo } from './fixtures/planner';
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

test('hands out what was asked for, while a passage is saved or the audience changes', async ({
  waylog,
}) => {
  const { log } = await onTheMoor();
  const page = await openRecords(waylog, log.records);
  const audience = (name) => page.getByRole('radio', { name, exact: true });
  await turnTo(page, 'Journal');
  await page.getByRole('button', { name: /^Write on Day 3/ }).click();
  await page
    .getByRole('textbox', { name: 'Your words' })
    .and(page.locator('[contenteditable]'))
    .fill('Heather and more heather.');

  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route('**/append', (route) => released.then(() => route.continue()));
  await button(page, 'Save passage').click();
  for (const name of ['Copy', 'Save', 'Print']) await expect(button(page, name)).toBeDisabled();
  await button(page, 'As a zip').click();
  await audience('The DM').check();
  const [zip] = await Promise.all([page.waitForEvent('download'), release()]);
  const pages = Buffer.concat(Object.values(unzipSync(readFileSync(await zip.path())))).toString();
  expect(pages).toContain('Heather and more heather.');
  expect(pages).not.toContain('audience: dm');

  await expect(page.getByRole('article', { name: 'The journal' })).toContainText(
    /DM’s copy.*more heather/s,
  );
  await button(page, 'Print').evaluate(
    (print, players) => {
      window.printed = [];
      window.print = () => window.printed.push(document.querySelector('.book')?.textContent);
      print.click();
      players.click();
    },
    await audience('The players').elementHandle(),
  );
  await button(page, 'Print').click();
  await expect
    .poll(() => page.evaluate(() => window.printed))
    .toEqual([expect.stringContaining('more heather')]);
  await expect(page.locator('.book')).not.toContainText('DM’s copy');
});
