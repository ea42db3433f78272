import type { Page } from '@playwright/test';
import { expect, expectAccessible, test } from './fixtures';
import {
  button,
  field,
  fourTravellers,
  heading,
  logged,
  member,
  more,
  openTable,
  playOn,
  route,
  totals,
  turnTo,
  typeThreeLegs,
} from './fixtures/planner';

const ROUND = /^(A round of checks|Leading the party)$/;

const dateline = (page: Page) => page.getByRole('heading', { level: 1 });
const exhaustion = (page: Page, name: string) => member(page, name).getByRole('img');

async function answer(page: Page, question: string | RegExp, day: number, enter = async () => {}) {
  await heading(page, question).waitFor();
  if (day > 0) await expect(dateline(page)).toContainText(`Day ${day} `);
  await enter();
  await playOn(page).click();
}

async function callTotals(page: Page, called: Record<string, number>) {
  await page.getByRole('radio', { name: 'Totals' }).check();
  for (const [name, total] of Object.entries(called)) {
    await field(page, `${name}: total`).fill(String(total));
  }
}

test('three legs with a critical failure and a rest day, then on day by day', async ({
  waylog,
}) => {
  const page = await openTable(waylog, fourTravellers('real'));
  const log = page.getByRole('log');
  const ALL_PASS = { Dun: 20, Cor: 20, Bree: 20, Ash: 20 };
  await turnTo(page, 'Plan');
  await typeThreeLegs(page);
  await button(page, 'Stock up').click();
  await expect(totals(page)).toContainText('52 carried');
  await button(page, 'Set out').click();

  await answer(page, 'Planning the route', 0, () => expectAccessible(page));
  await callTotals(page, { ...ALL_PASS, Dun: 3 });
  await playOn(page).click();
  await answer(page, 'The plan holds: pick a boon', 0, async () => {
    await expect(page.getByRole('radio', { name: 'Saves 2 days' })).toBeChecked();
    await page.getByRole('radio', { name: 'Inspiration' }).check();
    await field(page, 'For whom').selectOption('Bree');
    await field(page, 'Keep it until the player calls for it').check();
    await expectAccessible(page);
  });
  await answer(page, 'Roles', 1, async () => {
    await field(page, 'Bree’s role').selectOption('scout');
    await field(page, 'Cor’s role').selectOption('guide');
    await expect(page.getByRole('main')).toContainText('Nobody is the Look-out.');
    await playOn(page).click();
    await expect(page.getByRole('alert')).toHaveText('There can be only one Guide.');
    await field(page, 'Cor’s role').selectOption('lookout');
    await expectAccessible(page);
  });
  await answer(page, 'Roles', 4, () => expect(field(page, 'Ash’s role')).toBeDisabled());

  await answer(page, ROUND, 6, async () => {
    await field(page, 'Spend inspiration').check();
    await expect(page.getByRole('main')).toContainText('Advantage: inspiration');
    await callTotals(page, { Dun: 15, Cor: 2, Bree: 18, Ash: 1 });
    await field(page, 'Ash: natural 1').check();
    await expectAccessible(page);
  });
  await expect(log).toContainText(
    'The worst failure is Ash’s, as Guide: a critical failure is worse',
  );
  await answer(page, 'The die for lost days', 6, () => page.locator('[data-dice]').fill('1'));
  await expect(log).toContainText('6 days lost: the die, and 5 more for a critical failure.');
  await expect(route(page)).toContainText('13 days to go');
  await expect(route(page).getByRole('img').first()).toHaveAccessibleName(
    /The Fen.*2 rounds of checks ahead/,
  );
  await expect(exhaustion(page, 'Ash')).toHaveAccessibleName('Exhaustion 2 of 6');

  await answer(page, 'The road ahead', 7, async () => {
    await page.getByRole('radio', { name: 'Take a rest day' }).check();
    await expectAccessible(page);
  });
  await expect(exhaustion(page, 'Cor')).toHaveAccessibleName('Exhaustion 0 of 6');
  await answer(page, 'The road ahead', 8);
  await answer(page, ROUND, 13, () => callTotals(page, ALL_PASS));
  await answer(page, 'The road ahead', 14);
  await answer(page, 'The rations have run out', 14, async () => {
    await field(page, 'Huntsman').selectOption('Dun (+0)');
    await expectAccessible(page);
  });
  await answer(page, 'Roles', 17, async () => {
    await expect(member(page, 'Dun')).toContainText('Huntsman');
    await more(page, 'Restock');
    await field(page, 'Rations to add').fill('40');
    await button(page, 'Add rations').click();
    await expect(member(page, 'Dun')).toContainText('Scout');
  });
  await answer(page, ROUND, 19, () => callTotals(page, ALL_PASS));
  await answer(page, 'The road ahead', 20);

  await page.getByRole('link', { name: 'Plan a journey' }).click();
  await page.getByRole('radio', { name: 'Day by day' }).check();
  await field(page, 'Leg 1 name').fill('The Valley');
  await field(page, 'Leg 1 miles').fill('30');
  await button(page, 'Set out').click();
  await answer(page, 'Dawn', 1, async () => {
    await expect(dateline(page)).toContainText('21 June 1492');
    await expect(exhaustion(page, 'Ash')).toHaveAccessibleName('Exhaustion 1 of 6');
    await field(page, 'Cartographer').selectOption('Nobody');
  });
  await expect(page.getByRole('main')).toContainText('Disadvantage: exhaustion 1');
});

test('with the app rolling, each round of checks takes one action', async ({ waylog }) => {
  const page = await openTable(waylog, [
    ...fourTravellers('app', 30),
    { type: 'Correct', why: 'restock', rations: 200 },
    { type: 'ChangeSettings', settings: { naturalOneAlwaysFails: false } },
    {
      type: 'StartJourney',
      name: 'East',
      rules: 'long',
      legs: [{ name: 'Steppe', miles: 600, dc: 10 }],
    },
    { type: 'Choose', key: '1/0/planners', answer: { topic: 'planners', who: [] } },
  ]);
  await answer(page, 'The road ahead', 1);
  await answer(page, 'Roles', 1);
  for (const round of [1, 2, 3, 4]) {
    await expect(dateline(page)).toContainText(`Day ${6 * round + 1} `);
    expect(await logged(waylog, 'Roll')).toHaveLength(3 * round);
    await page.keyboard.press('Enter');
  }
  await expect(heading(page, 'The party has arrived')).toBeVisible();
  expect(await logged(waylog, 'Roll')).toHaveLength(3 * 5);
});

test('magic and a meal from nowhere are part of the day', async ({ waylog }) => {
  const page = await openTable(waylog, [
    ...fourTravellers('app', 30),
    { type: 'Correct', why: 'restock', rations: 8, party: [{ who: 'c2', exhaustion: 3 }] },
    {
      type: 'StartJourney',
      name: 'East',
      rules: 'long',
      legs: [{ name: 'Steppe', miles: 600, dc: 10 }],
    },
    { type: 'Choose', key: '1/0/planners', answer: { topic: 'planners', who: [] } },
  ]);
  await answer(page, 'The road ahead', 1, async () => {
    await page.getByRole('radio', { name: 'Take a rest day' }).check();
    await page.getByRole('checkbox', { name: 'Bree' }).check();
    await field(page, 'Everybody is fed today without rations').check();
    await field(page, 'How (optional)').fill('Goodberry');
  });
  await expect(dateline(page)).toContainText('Day 2 ');
  await expect(exhaustion(page, 'Bree')).toHaveAccessibleName('Exhaustion 1 of 6');
  await expect(page.getByRole('log')).toContainText('Goodberry');
  await expect(page.getByRole('main')).toContainText('8 rations');
});
