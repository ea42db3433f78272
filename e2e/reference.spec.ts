import type { Page } from '@playwright/test';
import { expect, expectAccessible, test } from './fixtures';
import { button, field, turnTo } from './fixtures/planner';
import { heading, onTheRoad, openTable } from './fixtures/table';

async function accessibleByDayAndNight(page: Page) {
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    await expectAccessible(page);
  }
}

test('with no campaign, the rules are listed, searched and have addresses', async ({ page }) => {
  const contents = page.getByRole('navigation', { name: 'Sections' }).getByRole('link');
  const text = page.getByRole('article');
  await turnTo(page, 'Rules');
  await contents.filter({ hasText: 'Supper' }).click();
  await expect(heading(page, 'Supper')).toBeFocused();
  await expect(page).toHaveURL(/#\/rules\?section=supper$/);
  await page.reload();
  await expect(heading(page, 'Supper')).toBeInViewport();
  await accessibleByDayAndNight(page);

  await page.keyboard.press('/');
  await page.keyboard.type('utensils');
  await expect(contents).toHaveText(['Foraging', 'Supper']);
  await expect(text.locator('mark')).toHaveText(['utensils', 'utensils']);
  await accessibleByDayAndNight(page);
  await contents.last().click();
  await expect(page.getByRole('searchbox')).toHaveValue('');
  await expect(heading(page, 'Supper')).toBeInViewport();

  await text.getByRole('link', { name: 'round of checks' }).click();
  await expect(heading(page, 'Rounds of checks')).toBeInViewport();
  await page.goBack();
  await expect(heading(page, 'Supper')).toBeInViewport();

  await page.getByRole('searchbox').fill('<grappling>');
  await expect(text).toContainText('No rule has those words');
  await page.evaluate(() => (location.hash = '#/rules?section=naps'));
  await expect(text).toContainText('The rules have no section “naps”.');
});

test('a question and the planner open their rules, and keep what was entered', async ({
  waylog,
}) => {
  const page = await openTable(waylog, onTheRoad());
  const dialog = page.getByRole('dialog');
  const rush = page.getByRole('radio', { name: 'Rush' });
  await rush.check();
  await button(page, 'Explain: Dawn').press('Enter');
  await expect(page.getByRole('note')).toContainText('The pace holds all day');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(dialog).toHaveAccessibleName('Dawn');
  await accessibleByDayAndNight(page);
  await dialog.getByRole('link', { name: 'avoid trouble' }).click();
  await expect(dialog).toHaveAccessibleName('Scouting');
  await page.keyboard.press('Escape');
  await expect(button(page, 'Explain: Dawn')).toBeFocused();
  await expect(rush).toBeChecked();

  await button(page, 'One step').click();
  await button(page, 'Explain: Finding the way').click();
  await page.getByRole('link', { name: 'Read the whole rule' }).click();
  await dialog.getByRole('link', { name: 'Find this on the Rules screen' }).click();
  await expect(
    page.getByRole('article').getByRole('heading', { name: 'Finding the way' }),
  ).toBeInViewport();

  await turnTo(page, 'Plan');
  await field(page, 'Leg 1 name').waitFor();
  await button(page, 'Explain: Land').click();
  await page.getByRole('link', { name: 'Read the whole rule' }).click();
  await expect(dialog.getByRole('row', { name: 'shadow' })).toContainText('20');
});
