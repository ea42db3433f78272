import { four, openTestCampaign } from '../src/campaign/testing/table';
import { expect, expectAccessible, test } from './fixtures';
import { button, onTheMoor, openRecords } from './fixtures/moor';

test('a party that has perished is told so, and undo brings it back', async ({ waylog }) => {
  const { ledger, log } = await openTestCampaign({ party: four() });
  const legs = [{ name: 'The waste', miles: 50, dc: 25 }];
  await ledger.act((action) =>
    action.give({ type: 'StartJourney', name: 'Out', rules: 'daily', legs }),
  );
  await ledger.act((action) =>
    action.give({
      type: 'Correct',
      why: 'fight',
      party: action.state.party.map(({ id }) => ({ who: id, dead: true })),
    }),
  );
  const page = await openRecords(waylog, log.records);
  await expect(page.getByRole('heading', { name: 'Nobody is left' })).toBeVisible();
  await expect(button(page, 'Rest somewhere safe')).toBeHidden();
  await expect(page.getByText('Nobody to feed')).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press('Control+z');
  await expect(page.getByRole('heading', { name: 'Dawn' })).toBeVisible();
});

test('starting a game session puts the recap away, so that Enter plays on', async ({ waylog }) => {
  const page = await openRecords(waylog, (await onTheMoor()).log.records);
  await page.keyboard.press('p');
  await button(page, 'Start session 2').click();
  await page.keyboard.press('Enter');
  await expect(button(page, 'Session 2')).toBeVisible();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: 'Dawn' })).toBeHidden();
});

test('the journal is saved for Obsidian, with links', async ({ waylog }) => {
  const page = await openRecords(waylog, (await onTheMoor()).log.records);
  await page.getByRole('link', { name: 'Journal', exact: true }).click();
  await page.getByRole('radio', { name: 'Obsidian' }).check();
  await page.getByLabel('Link characters and places').check();
  const { text } = await waylog.download(() => button(page, 'Save').click());
  expect(text).toMatch(/^---\n/);
  expect(text).toContain('[[Ash]]');
});
