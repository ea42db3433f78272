import { writeFile } from 'node:fs/promises';
import { openTestCampaign } from '../../src/campaign/testing/table';
import { campaignFileText } from '../../src/log/format/file';
import { expect, test } from '../fixtures';
import { filePath, openRecords } from '../fixtures/moor';
import { button, field, heading, logged, playOn, turnTo } from '../fixtures/planner';
import { openAt, pick } from '../fixtures/questions';
import { contest, SCENES } from './scenes';

/** A test quits within a millisecond of the last key. A read waits for the writes before it. */
const draftsWritten = (page) =>
  page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const { name } = (await indexedDB.databases()).find((each) => each.name.endsWith('-drafts'));
    const db = await done(indexedDB.open(name));
    await done(db.transaction('drafts').objectStore('drafts').count());
    db.close();
  });

test('a half-filled grid outlasts another screen and a restart, and goes once it is sent', async ({
  waylog,
}) => {
  let page = await SCENES.grid(waylog);
  await field(page, 'Bree: d20').fill('14');
  await turnTo(page, 'Party');
  await turnTo(page, 'Play');
  await expect(field(page, 'Bree: d20')).toHaveValue('14');
  await field(page, 'Dun: d20').fill('3');

  await draftsWritten(page);
  page = await waylog.restart();
  await expect(field(page, 'Bree: d20')).toHaveValue('14');
  await expect(field(page, 'Dun: d20')).toHaveValue('3');
  await playOn(page).click();
  await expect(page.getByRole('textbox')).toHaveCount(2);
  await button(page, 'Undo').click();
  await expect(field(page, 'Bree: d20')).toHaveValue('');
});

test('the dusk’s choices outlast an undo, whether or not they were sent', async ({ waylog }) => {
  const page = await openAt(waylog, '1/dusk');
  await field(page, 'Cor: camp role').selectOption('Cook');
  await button(page, 'Undo').click();
  await expect(heading(page, 'Dusk')).toBeHidden();
  await button(page, 'Redo').click();
  await expect(field(page, 'Cor: camp role')).toHaveValue('cook');
  await field(page, 'Dun fasts').check();
  await playOn(page).click();
  await heading(page, 'Making camp').waitFor();
  await button(page, 'Undo').click();
  await expect(field(page, 'Cor: camp role')).toHaveValue('cook');
  await expect(field(page, 'Dun fasts')).toBeChecked();
});

test('the dawn’s choices outlast leaving Play, but for a role whose holder has died', async ({
  waylog,
}) => {
  const page = await SCENES.dawn(waylog);
  await pick(page, 'Rush');
  await field(page, 'Cartographer').selectOption({ label: 'Dun (+0)' });
  await turnTo(page, 'Party');
  await turnTo(page, 'Play');
  await expect(field(page, 'Cartographer')).toHaveValue('c4');

  await button(page, 'After a fight').click();
  await field(page, 'Dun: dead').check();
  await button(page, 'Save').click();
  await expect(field(page, 'Cartographer').locator(':checked')).toHaveText('Nobody');
  await expect(page.getByRole('radio', { name: 'Rush' })).toBeChecked();
});

test('how an encounter ended outlasts leaving Play', async ({ waylog }) => {
  const page = await SCENES.encounter(waylog);
  await page.getByLabel('How it ended').fill('They fled.');
  await turnTo(page, 'Tables');
  await turnTo(page, 'Play');
  await playOn(page).click();
  await expect.poll(() => logged(waylog, 'WriteNote')).toMatchObject([{ text: 'They fled.' }]);
});

test('Escape keeps a note and a table’s text, and Cancel or saving lets them go', async ({
  waylog,
}) => {
  const page = await SCENES.home(waylog);
  const note = page.getByRole('textbox', { name: 'Note' }).and(page.locator('[contenteditable]'));
  await page.keyboard.press('n');
  await note.fill('A heron.');
  await page.keyboard.press('Escape');
  await page.keyboard.press('n');
  await expect(note).toHaveText('A heron.');
  await expect(page.getByRole('dialog')).toContainText('As you left it.');
  await button(page, 'Cancel').click();
  await page.keyboard.press('n');
  await expect(note).toHaveText('');
  await note.fill('A cairn.');
  await button(page, 'Save note').click();
  await expect(note).toBeHidden();
  await page.reload();
  await button(page, 'Note').click();
  await expect(note).toHaveText('');
  await page.keyboard.press('Escape');

  await turnTo(page, 'Tables');
  await button(page, 'Write a table').click();
  await field(page, 'Encounter, row 1').fill('2d4 eels');
  await page.keyboard.press('Escape');
  await button(page, 'Write a table').click();
  await expect(field(page, 'Encounter, row 1')).toHaveValue('2d4 eels');
});

test('a key that comes straight after Escape opens the dialog again', async ({ waylog }) => {
  const page = await SCENES.home(waylog);
  const note = page.getByRole('textbox', { name: 'Note' }).and(page.locator('[contenteditable]'));
  await page.keyboard.press('n');
  await note.fill('A heron.');
  // From inside the page, so that no frame comes between the two.
  await page.getByRole('dialog').evaluate(async (dialog) => {
    dialog.requestClose();
    await Promise.resolve();
    document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 'n', bubbles: true }));
  });
  await expect(page.getByRole('dialog')).toContainText('As you left it.');
  await expect(note).toHaveText('A heron.');
});

test('a note is kept when its save is refused, and when the file has changed', async ({
  waylog,
}) => {
  const { log, ledger } = await openTestCampaign();
  const page = await openRecords(waylog, log.records);
  const note = page.getByRole('textbox', { name: 'Note' }).and(page.locator('[contenteditable]'));
  await button(page, 'Note').click();
  await note.fill('A heron.');
  await page.route('**/append', (route) =>
    route.fulfill({ status: 507, body: 'The disk is full.' }),
  );
  await button(page, 'Save note').click();
  await expect(page.getByRole('dialog')).toContainText('That was not saved.');
  await page.unroute('**/append');
  await page.reload();
  await button(page, 'Note').click();
  await expect(note).toHaveText('A heron.');

  await ledger.act((action) => action.give({ type: 'WriteNote', text: 'Written elsewhere.' }));
  // Or the window might notice the new file before the note is saved.
  await page.route('**/api/folder', (route) => route.abort());
  await writeFile(filePath(waylog), campaignFileText(log.records));
  await button(page, 'Save note').click();
  await expect(page.getByRole('log')).toContainText('A heron.');
  await button(page, 'Switch to that branch').click();
  await expect(page.getByRole('log')).toContainText('Written elsewhere.');
});

test('a calendar, a plan and a change of route outlast their screens, and so does release 1’s plan', async ({
  waylog,
}) => {
  const page = await SCENES.dawn(waylog);
  const legs = [{ name: 'The fen', miles: 12, difficult: false, factor: 1, dc: 10, speed: 20 }];
  await page.evaluate(
    (plan) => localStorage.setItem(`plan/${localStorage.getItem('last-opened')}`, plan),
    JSON.stringify({ name: 'Home', rules: 'daily', legs }),
  );
  await turnTo(page, 'Calendar');
  await field(page, 'Calendar name').fill('Ours');
  await turnTo(page, 'Plan');
  await expect(field(page, 'Leg 1 name')).toHaveValue('The fen');
  await field(page, 'Leg 1 miles').fill('15');
  await page.getByRole('link', { name: 'change its remaining legs' }).click();
  await heading(page, 'Change the route').waitFor();
  await field(page, 'Leg 1 miles').fill('120');

  await turnTo(page, 'Calendar');
  await expect(field(page, 'Calendar name')).toHaveValue('Ours');
  await page.reload();
  await turnTo(page, 'Plan');
  await expect(field(page, 'Journey')).toHaveValue('Home');
  await expect(field(page, 'Leg 1 miles')).toHaveValue('15');
  await page.getByRole('link', { name: 'change its remaining legs' }).click();
  await expect(field(page, 'Leg 1 miles')).toHaveValue('120');
  await button(page, 'Keep the route as it was').click();
  await page.goBack();
  await expect(field(page, 'Leg 1 miles')).toHaveValue('100');
});

test('a replay outlasts Escape, Back and its own link, and Ctrl+Z takes back one answer', async ({
  waylog,
}) => {
  const page = await SCENES.moor(waylog);
  const open = contest('1/1/guide/1');
  const dialog = page.getByRole('dialog');
  await open(page);
  await page.getByLabel('Faces, or =total').fill('12');
  await page.getByLabel('The claim').fill('It was a 12');
  await button(page, 'Replay').click();
  await page.getByLabel('How it ended').fill('Bog lights.');
  await page.getByRole('link', { name: 'Add a table to draw from' }).click();
  await heading(page, 'Tables').waitFor();

  await open(page);
  await dialog.getByRole('button', { name: 'Play on' }).click();
  await heading(page, 'The replay has caught up').waitFor();
  await page.keyboard.press('Escape');
  await open(page);
  await heading(page, 'The replay has caught up').waitFor();
  await page.goBack();
  await heading(page, 'Tables').waitFor();

  await open(page);
  await heading(page, 'The replay has caught up').waitFor();
  await page.keyboard.press('ControlOrMeta+z');
  await expect(page.getByText('Undone: one answer in the replay.')).toBeVisible();
  await expect(page.getByLabel('How it ended')).toHaveValue('Bog lights.');
  await page.keyboard.press('ControlOrMeta+Shift+z');
  await button(page, 'Finish the replay').click();
  await expect(page.getByRole('main')).toContainText('(It was a 12), and play is replayed');
  expect(await logged(waylog, 'WriteNote')).toContainEqual(
    expect.objectContaining({ text: 'Bog lights.' }),
  );
});

test('a malformed draft never breaks its screen', async ({ waylog }) => {
  const page = await SCENES.dawn(waylog);
  await turnTo(page, 'Calendar');
  await field(page, 'Calendar name').fill('Ours');
  await turnTo(page, 'Play');
  await pick(page, 'Rush');
  await turnTo(page, 'About');
  await page.evaluate(async () => {
    const { name } = (await indexedDB.databases()).find((db) => db.name.endsWith('-drafts'));
    const opening = indexedDB.open(name);
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const transaction = opening.result.transaction('drafts', 'readwrite');
    transaction.objectStore('drafts').openCursor().onsuccess = ({ target: { result } }) => {
      result?.update({ changes: { calendar: {}, guide: 'c99', pace: 7, badWeather: true } });
      result?.continue();
    };
    await new Promise((resolve) => (transaction.oncomplete = resolve));
  });
  await page.reload();
  await turnTo(page, 'Play');
  await expect(field(page, 'Guide')).toHaveValue('c1');
  await expect(field(page, 'Normal')).toBeChecked();
  await expect(field(page, 'Bad weather makes the day difficult')).toBeChecked();
  await turnTo(page, 'Calendar');
  await expect(page.getByText('This calendar is in use.')).toBeVisible();
});
