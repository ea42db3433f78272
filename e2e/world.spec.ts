import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { expect, expectAccessible, test } from './fixtures';
import { clickOn, loadCoast, paintMap, PLACES } from './fixtures/map';
import { button } from './fixtures/moor';
import { turnTo } from './fixtures/planner';
import { onTheRoad, openTable } from './fixtures/table';

const field = (page: Page, label: string) => page.getByLabel(label, { exact: true });
const journal = (page: Page) => page.getByLabel('The journal', { exact: true });

async function findAndPick(page: Page, words: string, result: string | RegExp) {
  await page.keyboard.press('Control+k');
  await page.keyboard.type(words);
  await expect(page.getByRole('option', { selected: true, name: result })).toBeVisible();
  await page.keyboard.press('Enter');
}

test('a name typed in a note becomes a page, which keeps its secrets and follows a rename', async ({
  waylog,
}) => {
  const page = await openTable(waylog, onTheRoad());
  await button(page, 'Note').click();
  await page.keyboard.type('Met @Jamna');
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await page.keyboard.type(' at [[Greywater');
  await page.getByRole('option', { name: 'Greywater New place' }).click();
  await page.keyboard.type(' @ten');
  await page.keyboard.press('Escape');
  await expect(field(page, 'Note')).toHaveText('Met [[Jamna]] at [[Greywater]] @ten');
  await field(page, 'The players may read it').check();
  await button(page, 'Save note').click();
  await expect(page.getByRole('log')).toContainText('Met Jamna at Greywater @ten');

  await findAndPick(page, 'jamna', /Jamna.*Person/);
  await button(page, 'Edit').click();
  await field(page, 'Name').fill('greywater');
  await button(page, 'Add another name').click();
  await page.keyboard.type('the Magpie');
  await field(page, 'What the players may know').fill('A tinker.');
  await field(page, 'Secrets').fill('She spies for [[Vask]].');
  await button(page, 'Save page').click();
  await expect(field(page, 'Name')).toHaveAccessibleDescription(/taken, by Greywater/);
  await field(page, 'Name').fill('Gleam');
  await button(page, 'Save page').click();
  const gleam = page.getByRole('region', { name: 'Gleam' });
  await expect(gleam).toContainText('Known to the players');
  await expect(gleam.getByRole('list', { name: 'Where it came up' })).toContainText(
    'Met Gleam at Greywater',
  );
  const buffer = await paintMap(page, { width: 320, height: 240 });
  await field(page, 'Add a picture').setInputFiles({
    name: 'a.png',
    mimeType: 'image/png',
    buffer,
  });
  await expect(gleam.getByRole('img', { name: 'Gleam' })).toHaveJSProperty('naturalWidth', 320);
  await expectAccessible(page);
  await page.getByRole('heading', { name: 'Gleam' }).click();
  const [players] = await Promise.all([page.waitForEvent('popup'), page.keyboard.press('v')]);
  await expect(players.getByRole('img', { name: 'Gleam' })).toHaveJSProperty('naturalWidth', 320);
  await players.close();

  await findAndPick(page, 'note', /Note.*Command/);
  await page.keyboard.type('Lost a purse to @mag');
  await page.keyboard.press('Tab');
  await field(page, 'The players may read it').check();
  await button(page, 'Save note').click();
  await gleam.getByRole('link', { name: 'Vask' }).click();
  await expect(page.getByRole('region', { name: 'Vask' })).toContainText('have not heard of it');
  await button(page, 'Remove').click();
  await expect(gleam).toContainText('She spies for Vask.');
  await expect(page.getByRole('link', { name: 'Vask' })).toHaveCount(0);
  await button(page, 'Undo').click();
  await page.getByRole('region', { name: 'Vask' }).waitFor();

  await turnTo(page, 'Journal');
  await expect(journal(page)).toContainText(
    /Met Gleam[^]*purse to the Magpie[^]*Gleam\s*A tinker.\s*$/,
  );
  await expect(journal(page)).not.toContainText(/Vask|spies/);
});

test('a past journey drawn on the map is in the trails, the timeline, the totals and the journal', async ({
  waylog,
}) => {
  const page = await openTable(waylog, onTheRoad().slice(0, -1));
  await loadCoast(page);
  await page.getByRole('link', { name: 'Draw a route' }).click();
  await clickOn(page, PLACES['Gull’s Ferry'], [770, 800]);
  await button(page, 'Record it without playing').click();
  await field(page, 'Name').fill('The salt run');
  await page.getByRole('group', { name: 'Set out' }).getByLabel('Year').fill('1490');
  await page.getByRole('group', { name: 'Arrived' }).getByLabel('Day').fill('4');
  await field(page, 'The account').fill('We lost the mule.');
  await field(page, 'Secrets').fill('It was stolen.');
  await expectAccessible(page);
  await button(page, 'Record it').click();
  await expect(page.getByRole('list', { name: 'Trails' })).toContainText(
    /The salt run\s+Arrived\s+4 June 1490/,
  );
  await expect(page.locator('[data-party]')).toBeVisible();

  await page.reload();
  await page.getByRole('list', { name: 'Trails' }).waitFor();
  await findAndPick(page, 'mule', /The salt run.*Journey/);
  await expect(journal(page)).toContainText(
    /1 to 4 June 1490[^]*miles in four days[^]*We lost the mule/,
  );
  await expect(journal(page)).not.toContainText('stolen');

  await page.evaluate(() => (location.hash = '#/timeline?day=-730'));
  await expect(page.getByRole('region', { name: 'The salt run' })).toContainText('It was stolen.');
  await page.getByRole('radio', { name: 'Game sessions' }).check();
  await expect(page.getByRole('region', { name: 'Campaign totals' })).toContainText(
    /Miles travelled\s*50\s*Journey\s*1\s*Days on the road\s*4/,
  );
});

test('a folder of old notes is previewed, brought in once, and the sessions count on', async ({
  waylog,
}) => {
  const folder = join(waylog.home, '..', 'notes');
  await mkdir(folder);
  await writeFile(join(folder, 'Session 1 - Smoke.md'), 'Date: 3 May 1492\n\nMet [[Jamna]].');
  await writeFile(join(folder, 'Session 2.md'), 'The mill burned.');
  const page = await openTable(waylog, onTheRoad().slice(0, -1));
  const choose = async () => {
    await findAndPick(page, 'old notes', 'Bring in old session notes');
    await field(page, 'Choose a folder').setInputFiles(folder);
  };
  await choose();
  await expect(page.getByRole('row', { name: 'Smoke' })).toContainText('Session 1, on 3 May 1492');
  await field(page, 'Session of Session 2.md').fill('20');
  await expect(page.getByRole('row', { name: 'Session 2.md' })).toContainText(
    'Session 20, with no date',
  );
  await expectAccessible(page);
  await button(page, 'Bring in 2 notes').click();
  await expect(page.getByRole('list', { name: /Game sessions/ }).getByRole('heading')).toHaveText([
    /Session 20/,
    /Smoke/,
  ]);
  await expect(button(page, 'Start session 21')).toBeVisible();

  await choose();
  await expect(page.getByText('Left out: it is here already')).toHaveCount(2);
  await button(page, 'Cancel').click();
  await button(page, 'Number the next session').click();
  await field(page, 'Its number').fill('25');
  await page.keyboard.press('Enter');
  await expect(button(page, 'Start session 25')).toBeVisible();
});
