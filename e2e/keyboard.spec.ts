import type { Locator } from '@playwright/test';
import { expect, expectAccessible, test } from './fixtures';
import { heading, member, onTheRoad, openTable, playOn, rollFor, route } from './fixtures/table';

async function tabBackTo(target: Locator) {
  for (let presses = 0; presses < 40; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) break;
    await target.page().keyboard.press('Shift+Tab');
  }
  await expect(target).toBeFocused();
}

test('a whole day with real dice is played from the keyboard', async ({ waylog }) => {
  const page = await openTable(waylog, onTheRoad({ dice: 'real', skill: 3 }));
  const { keyboard } = page;
  await expect(playOn(page)).toBeFocused();
  await tabBackTo(page.getByRole('radio', { name: 'Normal' }));
  await keyboard.press('ArrowRight');
  await keyboard.press('Enter');

  await rollFor(page, 'Finding the way', 'Ash', '1');
  await expect(route(page)).toContainText('off course');
  await keyboard.press('ControlOrMeta+z');
  await expect(route(page)).not.toContainText('off course');

  for (let stretch = 1; stretch <= 3; stretch++) {
    await rollFor(page, 'Finding the way', 'Ash', '17');
    await rollFor(page, 'Scouting ahead', 'Bree', '9');
    for (const who of ['Ash', 'Bree', 'Cor'])
      await rollFor(page, 'The strain of rushing', who, '18');
  }

  await expect(heading(page, 'Dusk')).toBeVisible();
  await keyboard.press('n');
  await expect(page.getByRole('textbox', { name: 'Note' })).toBeFocused();
  await keyboard.type('Sore feet all round.');
  await keyboard.press('Control+Enter');
  await expect(playOn(page)).toBeFocused();
  await tabBackTo(page.getByLabel('Cor fasts'));
  await keyboard.press('Space');
  await keyboard.press('Enter');

  await rollFor(page, 'Making camp', 'Ash', '5 16');
  await rollFor(page, 'Foraging', 'Cor', '7');
  await rollFor(page, 'Hunger', 'Cor', '2');

  await expect(page.getByRole('heading', { level: 1 })).toContainText('Day 2');
  await expect(route(page)).toContainText('30 miles to go');
  await expect(page.getByRole('log')).toContainText('Sore feet all round.');
  await expect(member(page, 'Cor').getByRole('img')).toHaveAccessibleName('Exhaustion 1 of 6');
  await expect(page.getByRole('radio', { name: 'Rush' })).toBeChecked();
});

test('? lists the keys, and undo and redo have the usual ones', async ({ waylog }) => {
  const page = await openTable(waylog, onTheRoad());
  await page.keyboard.press('?');
  const keys = page.getByRole('dialog', { name: 'Keys' });
  for (const does of ['Play on', 'Note', 'After a fight', 'Undo', 'Redo']) {
    await expect(keys).toContainText(does);
  }
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(playOn(page)).toBeFocused();

  await page.keyboard.press('Enter');
  await expect(heading(page, 'Dusk')).toBeVisible();
  await page.keyboard.press('ControlOrMeta+z');
  await expect(heading(page, 'Dawn')).toBeVisible();
  await page.keyboard.press('ControlOrMeta+Shift+z');
  await expect(heading(page, 'Dusk')).toBeVisible();
});

test('a link changes the screen before the next key or click can arrive', async ({ waylog }) => {
  const page = await openTable(waylog, onTheRoad());
  const link = page.getByRole('navigation').getByRole('link', { name: 'Party', exact: true });
  const title = await link.evaluate(async (element: HTMLElement) => {
    element.click();
    // Svelte draws in a microtask, which comes before any other event.
    await Promise.resolve();
    return document.title;
  });
  expect(title).toBe('Party · Waylog');
});
