import { SCENES } from './drafts/scenes';
import { expect, test } from './fixtures';
import { clickOn, PLACES, SCALE_BAR } from './fixtures/map';
import { fileText } from './fixtures/moor';
import { button, field, more, playOn, turnTo } from './fixtures/planner';

test('an undone roll in a grid takes the focus back, and A rolls only the dice in hand', async ({
  waylog,
}) => {
  const page = await SCENES.grid(waylog);
  for (const [name, next] of [
    ['Ash', 'Bree'],
    ['Bree', 'Cor'],
  ]) {
    await expect(field(page, `${name}: d20`)).toBeFocused();
    await page.keyboard.type('12\n');
    await expect(field(page, `${next}: d20`)).toBeFocused();
  }
  await page.keyboard.press('ControlOrMeta+z');
  await expect(field(page, 'Bree: d20')).toBeFocused();

  await field(page, 'Dun: d20').fill('7');
  await field(page, 'Cor: d20').press('a');
  await expect(field(page, 'Cor: d20')).toBeHidden();
  await expect(field(page, 'Bree: d20')).toBeFocused();
  await expect(field(page, 'Dun: d20')).toHaveValue('7');
  await page.keyboard.press('Shift+A');
  await expect(field(page, 'Bree: d20')).toBeHidden();
});

test('Tab goes through the dawn from top to bottom', async ({ waylog }) => {
  const page = await SCENES.dawn(waylog);
  await expect(playOn(page)).toBeFocused();
  const labels = [
    'Normal',
    'Bad weather makes the day difficult',
    'Guide',
    'Scout',
    'Cartographer',
    'Who rolls for the Travellers',
    'Ask me when the Scout could lay an ambush',
  ];
  for (const stop of [
    ...labels.map((label) => field(page, label)),
    playOn(page),
    page.getByRole('button', { name: 'One step' }),
  ]) {
    await page.keyboard.press('Tab');
    await expect(stop).toBeFocused();
  }
});

test('undo says what it took back, and keeps to the edit at hand', async ({ waylog }) => {
  const page = await SCENES.dawn(waylog);
  const says = (words: string | RegExp) =>
    expect(page.locator('[popover]:popover-open')).toHaveText(words);
  await more(page, 'Restock');
  await field(page, 'Rations to add').fill('7');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toBeHidden();
  await button(page, 'Undo').click();
  await says(/^Undone: The party restocks. Rations \+7/);
  await button(page, 'Redo').click();
  await says(/^Redone: The party restocks. Rations \+7/);
  const before = await fileText(waylog);

  await more(page, 'Change the route');
  await field(page, 'Leg 1 miles').fill('120');
  await page.getByRole('heading', { name: 'Change the route' }).click();
  await page.keyboard.press('ControlOrMeta+z');
  await says('Undone: the edit to “Leg 1 miles”.');
  await expect(field(page, 'Leg 1 miles')).toHaveValue('100');
  await page.keyboard.press('ControlOrMeta+z');
  await says('There is nothing to undo here.');
  await button(page, 'Redo').click();
  await expect(field(page, 'Leg 1 miles')).toHaveValue('120');

  await turnTo(page, 'Campaigns');
  await page.keyboard.press('ControlOrMeta+z');
  await says('There is nothing to undo here.');
  await expect(button(page, 'Undo')).toBeDisabled();
  expect(await fileText(waylog)).toBe(before);
});

test('undo and redo that are pressed while an action is being stored wait their turn', async ({
  waylog,
}) => {
  const page = await SCENES.dawn(waylog);
  const toast = page.locator('[popover]:popover-open');
  async function whileStoring(begin, key) {
    let release;
    const released = new Promise((resolve) => (release = resolve));
    await page.route('**/append', (route) => released.then(() => route.continue()), { times: 1 });
    await Promise.all([page.waitForRequest('**/append'), begin()]);
    await page.keyboard.press(key);
    release();
  }

  await whileStoring(() => playOn(page).click(), 'ControlOrMeta+z');
  await expect(toast).toHaveText(/^Undone: A normal pace/);
  await button(page, 'Redo').click();
  await expect(toast).toHaveText(/^Redone: A normal pace/);
  await whileStoring(() => button(page, 'Undo').click(), 'ControlOrMeta+y');
  await expect.poll(async () => (await fileText(waylog)).match(/"redo":\d/g)).toHaveLength(2);
  await expect(toast).toHaveText(/^Redone: A normal pace/);
  await expect(button(page, 'Redo')).toBeDisabled();
  await page.keyboard.press('ControlOrMeta+y');
  await expect(toast).toHaveText('There is nothing to redo.');
});

test('undoing a map’s scale from Plan measures the plan again', async ({ waylog }) => {
  const page = await SCENES.map(waylog);
  await page.evaluate(() => (location.hash = '#/map?draw=plan'));
  await field(page, 'Leg 1 miles').waitFor();
  await clickOn(page, PLACES['Gull’s Ferry'], [650, 800]);
  await expect(field(page, 'Leg 1 miles')).toHaveValue('30');
  await button(page, 'Set the scale again').click();
  await clickOn(page, ...SCALE_BAR);
  await field(page, 'Miles between them').fill('25');
  await page.keyboard.press('Enter');
  await expect(field(page, 'Leg 1 miles')).toHaveValue('15');
  await turnTo(page, 'Plan');
  await button(page, 'Undo').click();
  await expect(field(page, 'Leg 1 miles')).toHaveValue('30');
  await button(page, 'Redo').click();
  await expect(field(page, 'Leg 1 miles')).toHaveValue('15');
});
