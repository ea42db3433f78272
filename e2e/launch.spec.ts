import { expect, test } from './fixtures';

test('opens, and keeps the browser’s storage across a restart', async ({ page, waylog }) => {
  await expect(page).toHaveTitle(/Waylog/);
  await page.evaluate(
    () => new Promise((resolve) => (indexedDB.open('kept').onsuccess = () => resolve(null))),
  );
  const reopened = await waylog.restart();
  const names = await reopened.evaluate(async () =>
    (await indexedDB.databases()).map((db) => db.name),
  );
  expect(names).toContain('kept');
});
