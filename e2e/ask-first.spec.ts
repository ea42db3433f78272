import { expect, expectAccessible, test } from './fixtures';
import {
  button,
  field,
  fourTravellers,
  heading,
  logged,
  openTable,
  playOn,
  turnTo,
} from './fixtures/planner';
import { onTheRoad } from './fixtures/table';

test('an action that does more than it says is put to the DM first', async ({ waylog }) => {
  const page = await openTable(waylog, onTheRoad({ dice: 'real', skill: 2 }));
  const warning = page.getByRole('dialog', { name: 'Before you do' });
  await playOn(page).click();
  const typed = page.getByRole('textbox', { name: 'Ash:' });
  await typed.fill('=170');
  await page.keyboard.press('Enter');
  await expect(warning).toContainText('Was the total really 170?');
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await expect(typed).toHaveValue('=170');
  await expect(typed).toBeFocused();

  await turnTo(page, 'Party');
  await button(page, 'Remove Cor').click();
  await warning.getByRole('button', { name: 'Remove Cor' }).click();
  await expect(heading(page, 'Cor')).toBeHidden();
  await field(page, 'Where Bree is').selectOption('Sitting out');
  await expect.poll(() => logged(waylog, 'SetPresence')).toHaveLength(1);
  await field(page, 'Where Ash is').focus();
  await field(page, 'Where Ash is').selectOption('Sitting out');
  await expect(warning).toContainText('“To the coast” is abandoned');
  await page.keyboard.press('Escape');
  await expect(field(page, 'Where Ash is').locator('option:checked')).toHaveText('With the party');
  await expect(field(page, 'Where Ash is')).toBeFocused();
  await field(page, 'Where Ash is').selectOption('Sitting out');
  await button(page, 'Abandon the journey').click();
  await expect(page.getByRole('link', { name: 'Back to the road' })).toBeHidden();
});

test('Play on stops for a rest day that was planned', async ({ waylog }) => {
  const [ash, ...others] = fourTravellers('app', 30);
  const legs = [{ name: 'The Road', miles: 200, dc: 5 }];
  const page = await openTable(waylog, [
    { ...ash, exhaustion: 1 },
    ...others,
    { type: 'Correct', why: 'restock', rations: 60 },
    { type: 'StartJourney', name: 'Far', rules: 'long', legs },
    { type: 'Choose', key: '1/0/planners', answer: { topic: 'planners', who: [] } },
  ]);
  await page.getByLabel('Stop to rest after').fill('2');
  await playOn(page).click();
  await heading(page, 'Roles').waitFor();
  await playOn(page).click();
  await heading(page, /^Day 3 /).waitFor();
  await expect(page.getByRole('radio', { name: 'Take a rest day' })).toBeChecked();
});
