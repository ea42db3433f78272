import { readdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { campaignFileText } from '../src/log/format/file';
import { ID, newRecords, played } from '../src/log/testing/records';
import { book, importText, news, textsIn, toShelf } from './durability/copies';
import { expect, expectAccessible, test } from './fixtures';
import { paintMap, pickPicture, unrolled } from './fixtures/map';

const moor = campaignFileText(played(newRecords('Moor'), 'one', 'two'));

test('empties the bin and what is set aside, each after a question', async ({ page, waylog }) => {
  const button = (name) => page.getByRole('button', { name, exact: true });
  const question = page.getByRole('dialog');
  const fen = crypto.randomUUID();
  await importText(page, campaignFileText(newRecords('Fen', fen)));
  await book(page, 'Fen').waitFor();
  await importText(page, moor);
  await button('Delete Moor').click();
  await button('Empty the bin…').click();
  await expect(question).toContainText('“Moor” will be erased for good');
  await page.keyboard.press('Enter');
  await expect(button('Restore Moor')).toBeVisible();
  await button('Empty the bin…').click();
  await button('Erase 1 campaign').click();
  await expect(page.getByRole('heading', { name: 'The bin' })).toHaveCount(0);

  // A sync tool brings the file back.
  await waylog.put(`campaigns/${ID}.jsonl`, moor);
  await expect(news(page)).toContainText('stays gone');
  expect(await textsIn(waylog, 'set-aside')).toEqual([moor]);
  await expect(book(page, 'Moor')).toHaveCount(0);

  await book(page, 'Fen').click();
  await page.getByRole('link', { name: 'Data' }).click();
  const space = page.getByRole('region', { name: 'What takes the space' });
  await expect(space.getByRole('listitem')).toHaveText([/^Fen/, /1 file that Waylog replaced/]);
  await expectAccessible(page);
  await button('Empty set-aside').click();
  await button('Erase 1 file').click();
  await expect(space.getByRole('listitem')).toHaveCount(1);
  expect(await textsIn(waylog, 'set-aside')).toEqual([]);

  // Another computer empties the campaign that is open here.
  await waylog.put(`campaigns/${fen}.emptied`, '');
  await expect(news(page)).toContainText('“Fen” was emptied from the bin');
  await page.getByRole('heading', { name: 'The road is waiting' }).waitFor();
});

test('a backup imported without its picture names the map, which takes it back', async ({
  page,
  waylog,
}) => {
  const follow = (name) => waylog.page.getByRole('link', { name, exact: true }).click();
  await importText(page, moor);
  await book(page, 'Moor').click();
  await page.getByRole('heading', { name: 'Campaigns' }).waitFor({ state: 'detached' });
  await follow('Map');
  const picture = await paintMap(page, { width: 400, height: 300 });
  await pickPicture(page, 'Coast.png', picture);
  await unrolled(page);
  await follow('Data');
  await page.getByRole('button', { name: 'Back up now' }).click();
  await expect(page.getByText(/and their pictures/)).toBeVisible();

  const backups = join(waylog.home, 'backups', ID);
  await rm(join(backups, 'pictures'), { recursive: true });
  const backup = await readFile(join(backups, (await readdir(backups)).sort().at(-1)), 'utf8');
  // The page still holds the picture that it has just shown.
  await page.reload();
  await importText(await toShelf(page), backup);
  await expect(news(page)).toContainText('“Moor (imported)”: It lacks 1 picture: “Coast”');
  await book(page, 'Moor (imported)').click();
  await page.getByRole('heading', { name: 'Campaigns' }).waitFor({ state: 'detached' });
  await follow('Map');
  await expect(page.getByRole('main')).toContainText('picture is missing');
  await pickPicture(page, 'Some other name.png', picture);
  await expect(page.getByRole('main')).not.toContainText('picture is missing');
  await unrolled(page);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Coast');
});
