import { expect, expectAccessible, test } from './fixtures';
import { button, field, heading, logged, openTable, playOn, turnTo } from './fixtures/planner';
import { onTheRoad } from './fixtures/table';

test('the DM adds a Minstrel, sees the odds move, plays a day and reads it in the journal', async ({
  waylog,
}) => {
  const page = await openTable(waylog, onTheRoad());
  await turnTo(page, 'Plan');
  await turnTo(page, 'Rulebooks');
  const odds = page.getByRole('region', { name: 'Try it first' });
  const encounters = odds.getByRole('row', { name: 'Encounters' }).getByRole('cell');
  await expect(encounters).toHaveText(['0.0', '0.0']);

  await field(page, 'Miles in a stretch').fill('0');
  await button(page, 'Save rulebook').click();
  await expect(field(page, 'Miles in a stretch')).toHaveAccessibleDescription(/from 1 to 200/);
  await field(page, 'Miles in a stretch').fill('12');
  await expect(page.getByText('was 10')).toBeVisible();

  await button(page, 'Add a role').click();
  await field(page, 'Role’s name').fill('Minstrel');
  await field(page, 'Minstrel: add a skill').selectOption({ label: 'Performance' });
  await field(page, 'Role’s DC').fill('30');
  await page.getByRole('checkbox', { name: 'Cor' }).check();
  await field(page, 'Outcome 2: what the roller did').fill('was heard a long way off');
  await button(page, 'Add an effect').last().click();
  await field(page, 'Outcome 2, effect 1').selectOption({ label: 'An encounter' });
  await expect(encounters).toHaveText(['0.0', '2.0']);
  await expectAccessible(page);
  await field(page, 'This journey too, from this dawn').check();
  await button(page, 'Save rulebook').click();
  await expect(field(page, 'Rulebook')).toContainText('House rules (day by day, in use)');

  const { text } = await waylog.download(() => button(page, 'Save as a file').click());
  await field(page, 'Open a rulebook').setInputFiles({
    name: 'ours.json',
    mimeType: 'application/json',
    buffer: Buffer.from(text),
  });
  await expect(field(page, 'Rulebook’s name')).toHaveValue('House rules 2');
  const [{ rulebook }, copy] = await logged(waylog, 'SaveRulebook');
  expect(copy.rulebook).toEqual({ ...rulebook, name: 'House rules 2' });

  await page.getByRole('navigation').getByRole('link', { name: 'Play', exact: true }).click();
  await expect(button(page, 'Minstrel: Cor')).toBeVisible();
  await expect(page.getByText('2 stretches of 12 miles')).toBeVisible();
  await playOn(page).click();
  await heading(page, 'Dusk').waitFor();
  await playOn(page).click();
  await expect(page.getByRole('main')).toContainText('Cor was heard a long way off.');

  await turnTo(page, 'Journal');
  await expect(page.getByRole('article', { name: 'The journal' })).toContainText(
    'Cor was heard a long way off.',
  );
});
