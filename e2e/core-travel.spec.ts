import { expect, test } from './fixtures';
import { expectAccessible } from './fixtures/axe';
import { button, field, fourTravellers, totals, turnTo } from './fixtures/planner';
import { allRoll, pick, question } from './fixtures/questions';
import { heading, member, openTable, playOn } from './fixtures/table';

test('plans a trip by the book, plays a hard day with real dice, and reads it', async ({
  waylog,
}) => {
  const page = await openTable(waylog, [
    ...fourTravellers('real'),
    { type: 'Correct', why: 'restock', rations: 12 },
  ]);
  await turnTo(page, 'Plan');
  await expect(page.getByRole('list', { name: 'Which rules?' }).getByRole('listitem')).toHaveCount(
    3,
  );
  await pick(page, 'Core travel');
  await field(page, 'Leg 1 name').fill('The Pass');
  await field(page, 'Leg 1 miles').fill('48');
  await field(page, 'Leg 1 country').selectOption('Mountain');
  await expect(totals(page)).toContainText('3 days');
  await field(page, 'Leg 1 road').selectOption('road');
  await expect(totals(page)).toContainText('2 days');
  await field(page, 'Leg 1 road').selectOption('no road');
  await button(page, 'Set out').click();

  await pick(page, 'Fast');
  await expect(question(page, 'Dawn')).toContainText('slow is the fastest pace in the mountains');
  await field(page, 'Forced march').selectOption('+1 hour, 2 miles');
  await expectAccessible(page);
  await playOn(page).click();
  for (const [name, faces] of [
    ['Navigating', '3 4'],
    ['Tenths of the day lost', '5'],
    ['The day’s encounter die', '2'],
    ['A forced march', '1'],
    // From here on, exhaustion cancels the advantage of the pace and of a helper.
    ['Foraging', '20'],
    ['The haul', '6'],
    ['The night’s encounter die', '19'],
    ['Looking out', '2'],
  ]) {
    await allRoll(page, name, faces);
  }
  await expect(question(page, 'An encounter in the night')).toContainText('Surprised: Ash');
  await playOn(page).click();
  await pick(page, 'The rest is lost');
  await playOn(page).click();
  await heading(page, 'Dawn').waitFor();
  await expect(member(page, 'Ash').getByRole('img', { name: /exhaustion\D*1/i })).toBeVisible();

  await turnTo(page, 'Journal');
  await expect(page.getByRole('main')).toContainText(
    /Ash (lost|took|had).* 9 miles.* 2 miles.*Cor\D* 6 rations.*no more rest/s,
  );
});
