import { campaignFileText } from '../src/log/format/file';
import { beginCampaign } from '../src/log/ledger/begin';
import { WAYFARERS } from '../src/model/calendar/presets';
import { expect, expectAccessible, test } from './fixtures';

const button = (within, name) => within.getByRole('button', { name, exact: true });
const cell = (page, date) => page.getByRole('gridcell', { name: new RegExp(`^${date}`) });
const panel = (page) => page.getByRole('region', { name: 'The picked day' });
const dialog = (page) => page.getByRole('dialog');

async function openTimeline(page) {
  await page.getByRole('link', { name: 'Timeline' }).click();
  await expect(page.getByRole('grid')).toBeVisible();
}

async function writeNote(page, text) {
  await dialog(page).getByRole('textbox').fill(text);
  await button(page, 'Save note').click();
  await expect(dialog(page)).toBeHidden();
}

test.describe('the sample', () => {
  test.beforeEach(async ({ page }) => {
    await button(page, 'Open the sample campaign').click();
    await expect(button(page, 'Session 2')).toBeVisible();
  });

  test('shows the days played and planned, and leads from one into the history', async ({
    page,
  }) => {
    await openTimeline(page);
    await expect(cell(page, '2 June 1492')).toHaveAttribute('aria-current', 'date');
    await expect(cell(page, '4 June 1492')).toHaveAccessibleName(/as planned.*Due to arrive/);
    await expect(cell(page, '1 June 1492')).toHaveAccessibleName(/20 miles\. 1 encounter/);

    await cell(page, '2 June 1492').focus();
    await page.keyboard.press('ArrowUp');
    await expect(cell(page, '26 May 1492')).toBeFocused();
    await page.keyboard.press('ArrowRight');
    await expect(cell(page, '27 May 1492')).toBeFocused();
    await expect(panel(page)).toContainText('Old Beacon has been dark');
    await expect(panel(page).locator('.story')).toContainText('Orchard Road');
    await expectAccessible(page);

    const link = panel(page).getByRole('link', { name: 'History' });
    await expect(link).toHaveAttribute('href', '#/history?day=0');
    await link.click();
    await expect(page).toHaveURL(/#\/history\?entry=\d+$/);
    await page.goBack();
    await expect(cell(page, '27 May 1492')).toHaveAttribute('aria-selected', 'true');
  });

  test('moves and zooms the band by key and by pointer', async ({ page }) => {
    await openTimeline(page);
    const band = page.getByRole('slider');
    const drawn = page.getByRole('region', { name: 'The band' });
    await band.press('Home');
    await expect(band).toHaveAttribute('aria-valuetext', /^27 May 1492\. To Gull’s Ferry/);
    await page.keyboard.press('0');
    await expect(page.getByRole('radio', { name: 'All' })).toBeChecked();
    await expect(drawn).toContainText('To the old lighthouse');
    for (let step = 0; step < 4; step++) await page.keyboard.press('+');
    await expect(page.getByRole('radio', { name: 'Day', exact: true })).toBeChecked();
    await expect(drawn).not.toContainText('To the old lighthouse');

    await band.dragTo(band, {
      sourcePosition: { x: 500, y: 90 },
      targetPosition: { x: 20, y: 90 },
    });
    await expect(band).toHaveAttribute('aria-valuenow', '0');
    await band.click();
    await expect(panel(page).getByRole('heading')).toHaveText('28 May 1492');
  });

  test('recalls, starts, titles and ends game sessions, and counts the campaign', async ({
    page,
  }) => {
    await page.keyboard.press('p');
    await expect(dialog(page)).toContainText('by way of the Orchard Road and Harrow Downs');
    await expect(dialog(page)).not.toContainText('The keeper is alive');
    await expectAccessible(page);
    await page.getByRole('link', { name: 'All game sessions' }).click();

    const latest = page
      .getByRole('list', { name: /^Game sessions/ })
      .getByRole('listitem')
      .first();
    await expect(page.getByRole('region', { name: 'Campaign totals' })).toContainText(
      /Miles travelled\s*85/,
    );
    await expect(latest).toContainText('31 May to 2 June 1492');
    await button(latest, 'Recap').click();
    await expect(dialog(page)).toContainText('Reed Causeway');
    await page.keyboard.press('Escape');

    await button(page, 'Start session 3').click();
    await button(dialog(page), 'Start').click();
    await expect(latest.getByRole('heading')).toContainText('Session 3');
    await button(latest, 'Title').click();
    await page.getByLabel('Title (optional)').fill('<b>Blue lights</b>');
    await button(page, 'Save the title').click();
    await expect(latest).toContainText('<b>Blue lights</b>');
    await button(latest, 'Title').click();
    await page.getByLabel('Title (optional)').clear();
    await button(page, 'Save the title').click();
    await expect(latest).not.toContainText('Blue lights');
    await button(page, 'End session 3').click();
    await page.getByLabel('Title (optional)').fill('The last light');
    await page.keyboard.press('Enter');
    await expect(latest).toContainText('The last light');
    await expect(button(page, 'Start session 4')).toBeFocused();
    await expect(latest).not.toContainText('Open');
    await expect(latest.getByRole('link', { name: 'Journal' })).toHaveAttribute(
      'href',
      '#/journal?session=3',
    );
    await expectAccessible(page);

    await page.evaluate(() => (location.hash = '#/timeline?view=places'));
    await page.getByRole('link', { name: 'Harrow Downs' }).first().click();
    await expect(page.getByRole('region', { name: 'Harrow Downs' })).toContainText('Mapped on');
    await expectAccessible(page);
  });
});

test('keeps notes and lets time pass in a fantasy calendar, with a party of ten', async ({
  page,
  waylog,
}) => {
  const today = { year: 999_996, month: 3, day: 30 };
  const begun = {
    id: crypto.randomUUID(),
    seed: 'far',
    name: 'Far',
    at: 0,
    calendar: WAYFARERS,
    today,
  };
  const records = beginCampaign(begun, (action) => {
    for (let place = 0; place < 10; place++) {
      const name = `${place % 2 ? 'عبد الرحمن بن خلدون' : 'Wilhelmina of the Long Marches'} ${place}`;
      action.give({ type: 'AddCharacter', sheet: { name }, exhaustion: place % 5 });
    }
  });
  const buffer = Buffer.from(campaignFileText(records));
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'far.jsonl', mimeType: 'text/plain', buffer });
  await page.getByRole('button', { name: /Far/ }).first().click();
  await expect(button(page, 'Session')).toBeVisible();
  await openTimeline(page);

  await cell(page, '30 Larkrise').press('ArrowRight');
  await expect(cell(page, 'Longlight 999996 AW')).toBeFocused();
  await page.keyboard.press('n');
  await writeNote(page, '*Bonfires* on the hill');
  await expect(cell(page, 'Longlight')).toHaveAccessibleName(/1 note/);
  await button(page, 'Rewrite the note').click();
  await dialog(page).getByLabel('The players may read it').check();
  await writeNote(page, '<script>No bonfires');
  await expect(panel(page).getByRole('figure')).toContainText(
    '<script>No bonfires For the players',
  );
  await expectAccessible(page);
  await button(page, 'Strike the note out').click();
  await expect(panel(page).getByRole('figure')).toBeHidden();
  await page.keyboard.press('ControlOrMeta+z');
  await expect(panel(page)).toContainText('No bonfires');

  await page.keyboard.press('g');
  await dialog(page).getByLabel('Year').fill('1');
  await button(page, 'Go').click();
  await expect(dialog(page)).toContainText('too far from the campaign’s first day');
  await button(page, 'Cancel').click();

  await cell(page, '30 Larkrise').click();
  await page.keyboard.press('PageDown');
  await expect(cell(page, '30 Haywain')).toBeFocused();
  await button(page, 'Let days pass until then').click();
  await button(page, 'Let them pass').click();
  await expect(cell(page, '30 Haywain')).toHaveAttribute('aria-current', 'date');
  await button(page, 'Restock').click();
  await page.keyboard.type('25\n');
  await expect(panel(page)).toContainText('25 rations');

  page = await waylog.restart();
  await openTimeline(page);
  await page.keyboard.press('PageUp');
  await expect(cell(page, 'Longlight')).toContainText('No bonfires');
});
