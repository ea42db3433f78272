import { campaignFileText, readCampaignFile } from '../src/log/format/file';
import { ID, newRecords, played } from '../src/log/testing/records';
import {
  agreedCopies,
  book,
  importText,
  news,
  rename,
  textsIn,
  toShelf,
} from './durability/copies';
import { expect, expectAccessible, test } from './fixtures';

const moor = played(newRecords('Moor'), 'one', 'two');

test('makes, renames, bins and restores campaigns, and reopens the last', async ({
  page,
  waylog,
}) => {
  await page.getByRole('heading', { name: 'The road is waiting' }).waitFor();
  await expectAccessible(page);
  const name = page.getByRole('textbox', { name: 'Name' });
  async function begin(typed: string) {
    await name.fill(typed);
    await name.press('Enter');
  }
  await page.getByRole('button', { name: 'New campaign' }).click();
  await begin('  ');
  await expect(name).toHaveAccessibleDescription('Enter a name.');
  await expectAccessible(page);
  await begin('Moor');
  await expect(page.getByRole('banner')).toContainText('Moor');
  await toShelf(page);
  await page.getByRole('button', { name: 'New campaign' }).click();
  await begin('MOOR');
  await expect(name).toHaveAccessibleDescription('You already have a campaign called “MOOR”.');
  await expect(name).toHaveValue('MOOR');
  await begin('<b>Fen</b>');
  await expect(page.getByRole('banner')).toContainText('<b>Fen</b>');

  await toShelf(page);
  await page.getByRole('button', { name: 'Delete <b>Fen</b>' }).click();
  await expect(book(page, '<b>Fen</b>')).toHaveCount(0);
  await expectAccessible(page);
  await rename(page, 'Moor', 'Heath');
  await page.getByRole('button', { name: 'Restore <b>Fen</b>' }).click();
  await book(page, '<b>Fen</b>').waitFor();
  await book(page, 'Heath').click();
  await expect(page.getByRole('banner')).toContainText('Heath');

  const again = await waylog.restart();
  await expect(again.getByRole('banner')).toContainText('Heath');
  await book(await toShelf(again), '<b>Fen</b>').waitFor();
});

test('imports and exports one file, and never overwrites', async ({ page, waylog }) => {
  await importText(page, 'name,miles\n');
  await expect(page.getByRole('alert')).toHaveText('This is not a Waylog campaign file.');
  await importText(page, campaignFileText(moor));
  const saved = await waylog.download(() =>
    page.getByRole('button', { name: 'Export Moor' }).click(),
  );
  expect(saved.name).toBe('Moor.jsonl');
  expect(readCampaignFile(saved.text)).toEqual(moor);

  await importText(page, saved.text.slice(0, -5));
  await book(page, 'Moor (imported)').waitFor();
  await expect(news(page)).toContainText(
    'Only the first 4 records of that file could be read. Line 6',
  );
  expect((await agreedCopies(waylog))[ID]).toEqual(moor);
});

test('shows an import’s progress, and keeps nothing if it is cancelled', async ({
  page,
  waylog,
}) => {
  await toShelf(page);
  // Pressed from within the page, at the first sign of progress, so that no speed can outrun it.
  await page.evaluate(() =>
    new MutationObserver(() => {
      if (!document.querySelector<HTMLProgressElement>('dialog progress')?.value) return;
      const buttons = [...document.querySelectorAll<HTMLElement>('dialog button')];
      buttons.find((button) => button.innerText === 'Cancel')?.click();
    }).observe(document.body, { subtree: true, attributes: true }),
  );
  await importText(page, campaignFileText(played(moor, ...Array(60_000).fill('on'))));
  await expect(page.getByText('The import was cancelled.').first()).toBeVisible();
  expect(await textsIn(waylog, 'campaigns')).toEqual([]);
});

test('restores a backup, saving the present first', async ({ page, waylog }) => {
  await importText(page, campaignFileText(moor));
  await rename(page, 'Moor', 'Fen');
  const present = (await agreedCopies(waylog))[ID];
  await book(page, 'Fen').click();
  await page.getByRole('link', { name: 'Data' }).click();
  await expect(page.getByText(waylog.home, { exact: true })).toBeVisible();
  await page.getByRole('button', { name: /^Restore/ }).click();
  await page.getByRole('button', { name: 'Save the present and restore' }).click();
  await expect(page.getByRole('button', { name: /^Restore/ })).toHaveCount(2);
  await expect(page.getByRole('banner')).toContainText('Fen');
  await expectAccessible(page);
  const backups = await textsIn(waylog, `backups/${ID}`);
  expect(backups.map(readCampaignFile)).toEqual([moor, present]);
});

test('offers the sample at first launch, and comes back to it', async ({ page, waylog }) => {
  await page.getByRole('button', { name: 'Open the sample campaign' }).dblclick();
  await expect(page).toHaveTitle(/^Play/);
  expect(await textsIn(waylog, 'campaigns')).toHaveLength(1);
  const again = await waylog.restart();
  await expect(again.getByRole('banner')).toContainText('The Lantern Road');
  await expect(again).toHaveTitle(/^Play/);
});

test('begins on the date and edition chosen, refusing a day that is not', async ({
  page,
  waylog,
}) => {
  await page.getByRole('button', { name: 'New campaign' }).click();
  await page.getByRole('textbox', { name: 'Name' }).fill('Moor');
  await page.getByRole('radio', { name: '2024' }).check();
  const day = page.getByRole('textbox', { name: 'Day' });
  await day.fill('31');
  await day.press('Enter');
  await expect(day).toHaveAccessibleDescription('June 1492 has only 30 days.');
  await page.getByRole('combobox', { name: 'Month' }).selectOption('July');
  await day.press('Enter');
  await expect(page.getByRole('banner')).toContainText('Moor');
  const [records] = Object.values(await agreedCopies(waylog));
  expect(records.flatMap(({ command }) => command ?? [])).toMatchObject([
    { type: 'SetCalendar', today: { year: 1492, month: 6, day: 31 } },
    { type: 'ChangeSettings', settings: { edition: '2024' } },
  ]);
});
