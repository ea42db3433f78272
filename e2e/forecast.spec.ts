import { four, MOOR, openTestCampaign, playUntil } from '../src/campaign/testing/table';
import { expect, expectAccessible, test } from './fixtures';
import { openRecords } from './fixtures/moor';

const SLOW = { timeout: 90_000 };
const party = four({ Cor: { bonus: { survival: 9 } }, Dun: { bonus: { stealth: 9 } } });

test('forecasts a journey under way, compares paces, and its advice is taken with a click', async ({
  waylog,
}) => {
  test.slow();
  const campaign = await openTestCampaign({ party, rations: 4 });
  await campaign.ledger.act((action) => {
    action.give({
      type: 'StartJourney',
      name: 'Out',
      rules: 'daily',
      legs: [{ ...MOOR, miles: 50 }],
    });
    playUntil(action, '2/dawn');
  });
  const page = await openRecords(waylog, campaign.log.records);
  await page.getByRole('button', { name: 'Forecast' }).click();
  const dialog = page.getByRole('dialog', { name: 'Forecast' });
  await expect(dialog.getByRole('img', { name: /^Arrival\. 3 June: \d+%/ })).toBeVisible();
  await expect(dialog.getByLabel('Ash, on the road')).toHaveValue('guide');

  await dialog.getByRole('button', { name: 'Take these roles' }).click(SLOW);
  await expect(dialog.getByLabel('Cor, on the road')).toHaveValue('guide');
  await expect(dialog).toContainText('No other roles', SLOW);
  await expectAccessible(page);

  await dialog.getByLabel('Compare').selectOption('Pace');
  const table = dialog.getByRole('table', { name: 'Side by side' });
  await expect(table.getByRole('columnheader')).toHaveText(['Normal pace', 'Rushing']);
  await expect(table.getByRole('row', { name: /^Likely arrival/ }).locator('strong')).toHaveText([
    '3 June',
    '2 June',
  ]);

  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Play on' }).click();
  await expect(page.getByRole('log')).toContainText('Guide: Cor. Scout: Dun.');
});

test('shows a plan’s odds as it is typed, with the rations to carry and a hopeless route', async ({
  waylog,
}) => {
  test.slow();
  const sure = { survival: 20, stealth: 20, conSave: 20 };
  const campaign = await openTestCampaign({ party: [{ name: 'Ash', bonus: sure }], rations: 0 });
  const far = [{ ...MOOR, name: 'The maze', miles: 10, dc: 99 }];
  await campaign.ledger.act((action) =>
    action.give({ type: 'SaveRoute', route: { name: 'Maze', legs: far } }),
  );
  const page = await openRecords(waylog, campaign.log.records);
  await page.getByRole('link', { name: 'Plan', exact: true }).click();
  const odds = page.getByRole('region', { name: 'The odds' });
  await page.getByLabel(/^Leg 1.*name/i).fill('The road');
  await page.getByLabel(/^Leg 1.*miles$/i).fill('20');
  await expect(odds).toContainText(/arrival\s*1 June.*Food runs out\s*<1%/s);
  await page.getByLabel(/^Leg 1.*miles$/i).fill('60');
  await expect(odds).toContainText(/arrival\s*3 June.*Food runs out\s*100%/s);

  await odds.getByRole('button', { name: 'Forecast' }).click();
  const dialog = page.getByRole('dialog', { name: 'Forecast' });
  await dialog.getByRole('button', { name: 'Add 2 rations' }).click(SLOW);
  await expect(dialog).toContainText(/Food runs out\s*<1%/);
  await dialog.getByLabel('Compare').selectOption('Route: Maze');
  await expect(dialog.getByRole('row', { name: /^Never arrives/ }).locator('strong')).toHaveText([
    '<1%',
    '100%',
  ]);
});
