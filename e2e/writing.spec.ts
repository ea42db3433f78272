import type { Page } from '@playwright/test';
import { readCampaignFile } from '../src/log/format/file';
import { expect, expectAccessible, test } from './fixtures';
import { paintMap } from './fixtures/map';
import { button, fileText, onTheMoor, openRecords } from './fixtures/moor';
import { turnTo } from './fixtures/planner';
import { logged, onTheRoad, openTable } from './fixtures/table';

const editor = (page: Page, name: string) =>
  page.getByRole('textbox', { name }).and(page.locator('[contenteditable]'));
const journal = (page: Page) => page.getByRole('article', { name: 'The journal' });

function hand(page: Page, how: 'paste' | 'drop', bytes: Buffer) {
  return editor(page, 'Note').evaluate(
    (field, [how, bytes]) => {
      const data = new DataTransfer();
      data.items.add(new File([new Uint8Array(bytes)], 'The lich.png', { type: 'image/png' }));
      const { right: clientX, bottom: clientY } = field.getBoundingClientRect();
      const init = { clipboardData: data, dataTransfer: data, clientX, clientY, bubbles: true };
      field.dispatchEvent(new (how === 'paste' ? ClipboardEvent : DragEvent)(how, init));
    },
    [how, [...bytes]] as const,
  );
}

test('a note is formatted as it is typed, and keeps its pictures through a restart', async ({
  waylog,
}) => {
  const page = await openTable(waylog, onTheRoad());
  await button(page, 'Note').click();
  await editor(page, 'Note').fill('<b>x</b> ![Far](https://inn.test/a.png) #debts\n\n- Paid ');
  await page.keyboard.press('Control+b');
  await page.keyboard.type('25 gp');
  await expect(editor(page, 'Note').getByText('25 gp')).toHaveCSS('font-weight', '700');
  await page.keyboard.press('End');
  await page.keyboard.press('Enter');
  await page.keyboard.type('Saw ');

  await hand(page, 'paste', Buffer.from('no picture'));
  await expect(editor(page, 'Note')).toHaveAccessibleDescription(/not a PNG, JPEG or WebP/);
  const picture = await paintMap(page, { width: 320, height: 240 });
  const shown = editor(page, 'Note').getByRole('img', { name: 'A picture' });
  await hand(page, 'paste', picture);
  await expect(shown).toHaveJSProperty('naturalWidth', 320);
  await hand(page, 'drop', picture);
  await expect(shown).toHaveCount(2);
  await expectAccessible(page);

  await page.reload();
  await button(page, 'Note').click();
  await expect(shown).toHaveCount(2);
  await page.getByLabel('The players may read it').check();
  await button(page, 'Save note').click();
  await expect(page.getByRole('log')).toContainText('Paid 25 gp - Saw (Picture)');
  expect(await logged(waylog, 'AddPicture')).toMatchObject([{ name: 'The lich.png' }]);
  const records = readCampaignFile(await fileText(waylog));
  expect(records.filter(({ kind }) => kind === 'image')).toHaveLength(1);

  await turnTo(page, 'Journal');
  await expect(journal(page).getByRole('listitem').locator('strong')).toHaveText('25 gp');
  await expect(journal(page)).toContainText('<b>x</b>');
  await expect(journal(page).getByRole('link', { name: 'Far' })).toHaveAttribute(
    'target',
    '_blank',
  );
  await expect(journal(page).getByRole('img').first()).toHaveJSProperty('naturalWidth', 320);
  expect(await page.content()).not.toContain('The lich');
});

test('a rewritten day is kept and flagged when a roll before it is replayed', async ({
  waylog,
}) => {
  const { log } = await onTheMoor();
  const page = await openRecords(waylog, log.records);
  const flag = page.getByRole('group', { name: 'What happened has changed' });
  await turnTo(page, 'Journal');
  await page.getByRole('button', { name: /^Write on Day 3/ }).click();
  await expect(editor(page, 'Your words')).toContainText('miles');
  await editor(page, 'Your words').fill('We crossed the last of the **moor** with @Jamna');
  await page.getByRole('option', { name: 'Jamna New person' }).click();
  await page.getByLabel('Title').fill('Heather');
  await expectAccessible(page);
  await button(page, 'Save passage').click();
  await expect(journal(page)).toContainText(/Heather.*last of the moor with Jamna/s);
  await expect(page.getByRole('button', { name: /^Write on Heather/ })).toBeFocused();
  await button(page, 'Your changes').waitFor();
  await expect(flag).toBeHidden();

  const { n } = log.records.find(({ command }) => command?.key === '1/1/guide/1');
  await page.evaluate((hash) => (location.hash = hash), `#/history?entry=${n}`);
  await button(page, 'Contest').click();
  await page.getByLabel('Faces, or =total').fill('12');
  await button(page, 'Replay').click();
  await page.getByLabel('How it ended').fill('Bog lights.');
  await page.keyboard.press('Enter');
  await button(page, 'Finish the replay').click();
  await expect(page.getByRole('dialog')).toBeHidden();

  await page.evaluate(() => (location.hash = '#/timeline?day=2'));
  await expect(flag).toContainText('Your words are kept');
  await button(page, 'Write on the page').click();
  await page.getByRole('radio', { name: 'The DM alone' }).check();
  await editor(page, 'Your words').fill('The lich saw them.');
  await button(page, 'Save passage').click();
  await expect(page.getByText('In your journal')).toBeVisible();

  await turnTo(page, 'Journal');
  await expect(journal(page)).toContainText('last of the moor with Jamna');
  await expect(flag).toContainText(/Your\s+words are kept.*As it now stands.*fen/s);
  await expect(page.getByRole('button', { name: /Your changes.*1 to check/ })).toBeVisible();
  await expectAccessible(page);
  expect(await page.content()).not.toContain('The lich');
  await button(page, 'Keep my words').click();
  await button(page, 'Your changes').waitFor();
  await expect(flag).toBeHidden();

  await page.getByRole('button', { name: /^Write on Day 2/ }).click();
  const copy = page.getByRole('button', { name: 'Copy', exact: true });
  await expect(copy).toBeEnabled();
  await page.getByRole('button', { name: /^Undo/ }).first().click();
  await expect(copy).toBeDisabled();
  await page.getByRole('button', { name: /^Redo/ }).first().click();
  await expect(copy).toBeEnabled();

  await page.getByRole('button', { name: /^Write on Heather/ }).click();
  await button(page, 'Use the generated text').click();
  await expect(page.getByRole('button', { name: /^Write on Day 3/ })).toBeVisible();
  await expect(journal(page)).not.toContainText('Jamna');
});
