import { expect, test } from '../fixtures';
import { button, field, heading, logged, playOn, turnTo } from '../fixtures/planner';
import { openAt, pick } from '../fixtures/questions';
import { SCENES } from './scenes';

test('a half-filled grid outlasts another screen and a restart, and goes once it is sent', async ({
  waylog,
}) => {
  let page = await SCENES.grid(waylog);
  await field(page, 'Bree: d20').fill('14');
  await turnTo(page, 'Party');
  await turnTo(page, 'Play');
  await expect(field(page, 'Bree: d20')).toHaveValue('14');
  await field(page, 'Dun: d20').fill('3');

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
  const note = page.getByRole('textbox', { name: 'Note' });
  await page.keyboard.press('n');
  await note.fill('A heron.');
  await page.keyboard.press('Escape');
  await page.keyboard.press('n');
  await expect(note).toHaveValue('A heron.');
  await expect(page.getByRole('dialog')).toContainText('As you left it.');
  await button(page, 'Cancel').click();
  await page.keyboard.press('n');
  await expect(note).toHaveValue('');
  await note.fill('A cairn.');
  await button(page, 'Save note').click();
  await expect(note).toBeHidden();
  await page.reload();
  await button(page, 'Note').click();
  await expect(note).toHaveValue('');
  await page.keyboard.press('Escape');

  await turnTo(page, 'Tables');
  await button(page, 'Write a table').click();
  await field(page, 'Encounter, row 1').fill('2d4 eels');
  await page.keyboard.press('Escape');
  await button(page, 'Write a table').click();
  await expect(field(page, 'Encounter, row 1')).toHaveValue('2d4 eels');
});
