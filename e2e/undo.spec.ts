import { SCENES } from './drafts/scenes';
import { expect, test } from './fixtures';
import { field, playOn } from './fixtures/planner';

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
