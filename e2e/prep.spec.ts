import { place } from '../src/campaign/testing/prep';
import { expect, expectAccessible, test } from './fixtures';
import { clickOn, loadCoast, PLACES } from './fixtures/map';
import {
  button,
  field,
  fourTravellers,
  go,
  journal,
  logged,
  openTable,
  playOn,
  prepare,
  route,
  turnTo,
} from './fixtures/planner';
import { arrive, pick, playTo, question } from './fixtures/questions';

test('a 40-day caravan meets three set pieces, an inn, and one merchant twice', async ({
  waylog,
}) => {
  test.slow();
  const page = await openTable(waylog, [
    ...fourTravellers('app', 20),
    { type: 'Correct', why: 'restock', rations: 200 },
    place('The Otter', ['rest', 'market']),
  ]);
  await turnTo(page, 'Plan');
  await pick(page, 'Long journey');
  await field(page, 'Journey').fill('The caravan');
  await field(page, 'Leg 1 name').fill('The Trade Way');
  await field(page, 'Leg 1 miles').fill('800');
  await page.getByRole('button', { name: /^Leg 1.*(notes|details)/i }).click();
  await field(page, 'A place on this leg').selectOption('The Otter');
  await button(page, 'Add stop').click();
  await field(page, 'The Otter, at mile').fill('400');

  await turnTo(page, 'Prep');
  await prepare(page, 'The pedlar', '[[Odo]] waves from his cart.', async () => {
    await field(page, 'Mile').fill('70');
    await expectAccessible(page);
  });
  await prepare(page, 'The eclipse', 'The sun goes out.', async () => {
    await pick(page, 'A journey’s day');
    await field(page, 'Day').fill('10');
  });
  await prepare(page, 'The pedlar again', '[[Odo]] is at the bar.', async () => {
    await pick(page, 'A place');
    await field(page, 'Place').selectOption('The Otter');
  });
  await turnTo(page, 'Plan');
  await button(page, 'Set out').click();
  await expect(
    route(page).getByRole('img', { name: /The pedlar, The eclipse, The Otter/ }),
  ).toBeVisible();
  await go(page, 'timeline?day=3');
  await expect(page.getByLabel('The picked day')).toContainText('Prepared: The pedlar');

  await turnTo(page, 'Play');
  await playTo(page, 'The pedlar');
  await expectAccessible(page);
  await button(page, 'Run').click();
  await field(page, 'How it went (optional)').fill('They bought rope.');
  await playOn(page).click();

  await playTo(page, 'The eclipse');
  await field(page, 'If postponed, days to wait').fill('3');
  await button(page, 'Postpone').click();
  await expect(page.getByRole('log')).toContainText('“The eclipse” is postponed to 13 June 1492');
  await playTo(page, 'The eclipse');
  await expect(page.getByRole('heading', { level: 1 })).toContainText('13 June');
  await button(page, 'Run').click();

  await playTo(page, 'The pedlar again');
  await button(page, 'Run').click();
  await playTo(page, 'The Otter');
  await button(page, 'Go to market').click();
  await page.getByRole('dialog').getByRole('textbox').first().fill('10');
  await page.keyboard.press('Enter');
  await field(page, 'Rest here in safety').check();
  await field(page, 'Nights').fill('2');
  await playOn(page).click();
  await expect(page.getByRole('log')).toContainText('The party stays 2 nights at the Otter');
  expect(await logged(waylog, 'HaltJourney')).toEqual([]);

  await page.keyboard.press('e');
  await field(page, 'What the party meets').fill('A pilgrim (a spy)');
  await field(page, 'For you alone (optional)').fill('Sent by the cult');
  await button(page, 'Begin it').click();
  await expect(question(page, 'An encounter')).toContainText('Sent by the cult');
  await playOn(page).click();
  await expect(question(page, 'An encounter')).toBeHidden();
  const called = await page.getByRole('heading', { level: 1 }).innerText();
  await go(page, `timeline?day=${Number(/(\d+) June/.exec(called)![1]) - 1}`);
  await button(page, 'Reword').click();
  await field(page, 'What the players are told').fill('A footsore pilgrim');
  await page.getByRole('dialog').getByRole('button', { name: 'Reword' }).click();

  await turnTo(page, 'Play');
  await arrive(page);

  await turnTo(page, 'Journal');
  await expect(journal(page)).toContainText(
    /Odo waves.*They bought rope.*The sun goes out.*the Otter.*Odo is at the bar.*footsore pilgrim/s,
  );
  await expect(journal(page)).not.toContainText(/cult|spy|The pedlar/);
  await go(page, 'world?page=2');
  await expect(
    page.getByRole('list', { name: 'Where it came up' }).getByRole('listitem'),
  ).toHaveText([/Odo is at the bar/, /Odo waves/]);
  await go(page, 'world?page=1');
  await expect(page.getByText(/Last visited on/)).toContainText('June 1492');
});

test('a pinned place is a stop on a drawn route, and the next route starts there', async ({
  waylog,
}) => {
  const page = await openTable(waylog, [
    ...fourTravellers(),
    place('Harrowgate'),
    place('Mirefoot'),
  ]);
  await loadCoast(page);
  for (const name of ['Harrowgate', 'Mirefoot'] as const) {
    await page.getByRole('link', { name: 'Pin a place' }).click();
    await page.getByRole('heading', { name: 'Pin a place' }).waitFor();
    await clickOn(page, PLACES[name]);
    await page.locator(`[data-place=${name}]`).waitFor();
  }
  await go(page, 'world?page=1');
  await button(page, 'Visit it now').click();
  await expect(page.getByText('The party is here.')).toBeVisible();

  await turnTo(page, 'Map');
  await page.getByRole('link', { name: 'Draw a route' }).click();
  await button(page, 'Start where the party is').click();
  await clickOn(page, PLACES.Mirefoot);
  await expect(field(page, 'Mirefoot, at mile')).toHaveValue('');
  const miles = await field(page, 'Leg 1 miles').inputValue();
  await clickOn(page, PLACES['Old Beacon']);
  await expect(field(page, 'Harrowgate, at mile')).toHaveValue('0');
  await expect(field(page, 'Mirefoot, at mile')).toHaveValue(miles);
});
