import { spawnSync } from 'node:child_process';
import { writeFile } from 'node:fs/promises';
import { expect, expectAccessible, test } from './fixtures';
import { BUILT_COMMAND } from './fixtures/host';
import {
  button,
  entries,
  entry,
  filePath,
  fileText,
  onTheMoor,
  openHistory,
  pickFailedRoll,
  record,
} from './fixtures/moor';

test('shows a roll’s record, steps through the past, and carries on from there', async ({
  waylog,
}) => {
  const page = await openHistory(waylog, (await onTheMoor()).log.records);
  await expect(entry(page, /now$/)).toBeInViewport();
  await pickFailedRoll(page);
  await expect(entries(page).getByRole('heading')).toHaveText([/^1 June 2024/]);
  await expect(record(page).getByRole('definition')).toContainText([
    '2 (real dice)',
    'Survival +5',
    '10 (The moor',
  ]);
  await expect(record(page)).toContainText('day 1: 100 miles to go');
  await expectAccessible(page);

  await page.keyboard.press('ArrowRight');
  await expect(record(page).getByRole('heading', { name: 'Bree: Scouting ahead' })).toBeVisible();
  await button(page, 'Play forward').click();
  await expect(record(page)).toContainText('90 miles to go');
  await button(page, 'Return to the present').click();
  await expect(record(page)).toContainText('The present: 4 June 2024');

  await entry(page, 'Failed by 3').click();
  await button(page, 'Carry on from here').click();
  await expect(page.getByRole('heading', { name: 'Scouting ahead' })).toBeVisible();
});

test('marks undone play, and names, compares and switches branches', async ({ waylog }) => {
  const { log, ledger } = await onTheMoor();
  await ledger.act((action) => action.give({ type: 'Correct', why: 'restock', rations: 7 }));
  await ledger.undo();
  const page = await openHistory(waylog, log.records);
  await expect(entry(page, /The party restocks.*undone/)).toBeVisible();
  await button(page, 'Fold away').click();
  await expect(entry(page, /The party restocks.*undone/)).toBeHidden();

  await button(page, 'Branches').click();
  const undone = page.getByRole('listitem').filter({ hasText: 'Undone' });
  await undone.getByRole('button', { name: 'Name' }).click();
  await page.getByRole('textbox', { name: 'Name' }).fill('<b>Market day</b>');
  await page.keyboard.press('Enter');
  await expect(undone).toContainText('<b>Market day</b>');
  await undone.getByRole('button', { name: 'Compare' }).click();
  await expect(page.getByRole('row', { name: 'Rations 28 35' })).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await undone.getByRole('button', { name: 'Switch to it' }).click();
  await expect(entry(page, /The party restocks.*now$/)).toBeVisible();
  await expect(record(page)).toContainText('35 rations');
});

test('finds a note, rewrites it and strikes it out', async ({ waylog }) => {
  const page = await openHistory(waylog, (await onTheMoor()).log.records);
  await page.keyboard.press('/');
  await page.keyboard.type('stork');
  await expect(page.getByText('No entry fits')).toBeVisible();
  await page.getByLabel('Search the history').fill('HERON');
  await entry(page, 'A heron watches').click();
  await button(page, 'Rewrite').click();
  await page.getByRole('textbox', { name: 'Note', exact: true }).fill('Two herons.');
  await button(page, 'Save note').click();
  await expect(entry(page, /A heron watches.*since rewritten/)).toBeVisible();
  await button(page, 'Strike out').click();
  await expect(entry(page, /Two herons.*since struck out/)).toBeVisible();
});

test('opens a long history on its newest entries, and on any entry or day', async ({ waylog }) => {
  const { log, ledger } = await onTheMoor();
  await ledger.act((action) => {
    for (let n = 1; n <= 5000; n++) action.give({ type: 'WriteNote', text: `Milestone ${n}.` });
  });
  const page = await openHistory(waylog, log.records);
  await expect(page.getByText('Reading older entries')).toBeHidden();
  await expect(entry(page, 'Milestone 5000.')).toBeInViewport();
  expect(await entries(page).getByRole('button').count()).toBeLessThan(100);

  const open = async (query: string) => {
    await page.evaluate((hash) => (location.hash = hash), `#/history?${query}`);
    await page.reload();
  };
  await open(`entry=${log.head.tip - 4000}`);
  await expect(entry(page, 'Milestone 1000.')).toBeInViewport();
  await page.keyboard.press('ArrowDown');
  await expect(record(page)).toContainText('Milestone 1001.');
  await open('day=1');
  await expect(entries(page).getByRole('heading', { name: '2 June 2024' })).toBeInViewport();
  await expect(record(page)).toContainText('As it stood: 2 June 2024');
  await open('entry=1');
  await expect(page.getByText('This campaign has no entry 1.')).toBeVisible();
});

test('verifies the file, in the app and on the command line', async ({ waylog }) => {
  const { log, ledger } = await onTheMoor();
  await ledger.act((action) =>
    action.give({ type: 'Reroll', key: '1/1/guide/1', sides: 20, count: 1 }),
  );
  const page = await openHistory(waylog, log.records);
  const verify = () =>
    spawnSync(process.execPath, [BUILT_COMMAND, 'verify', filePath(waylog)], { encoding: 'utf8' });

  await button(page, 'Verify the dice').click();
  await expect(page.getByRole('status')).toContainText('All is sound');
  await expect(
    page.getByRole('figure').filter({ hasText: 'Ash' }).getByRole('img'),
  ).toHaveAccessibleName(/ 2: 1, 3: 0/);
  await expectAccessible(page);
  expect(verify()).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^All is sound.*\nAsh: /s),
  });
  await page.keyboard.press('Escape');

  // The window would otherwise notice the change within seconds, and mend it.
  await page.route('**/api/folder', (route) => route.abort());
  await writeFile(filePath(waylog), (await fileText(waylog)).replace(/"face":\d+/, '"face":21'));
  const wrong = `Line ${log.head.tip + 1} (entry ${log.head.tip}) is wrong: its d20 shows 21`;
  expect(verify()).toMatchObject({ status: 1, stderr: expect.stringContaining(wrong) });
  await button(page, 'Verify the dice').click();
  await expect(page.getByRole('alert')).toContainText(wrong);
});
