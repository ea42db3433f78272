import { expect, test } from './fixtures';
import { button, field, heading, playOn, route, turnTo } from './fixtures/planner';
import { rollFor } from './fixtures/table';

test('from first launch to a saved journal, with a slip undone and a restart mid-day', async ({
  page,
  waylog,
}) => {
  await button(page, 'New campaign').click();
  await field(page, 'Name').fill('The Salt Road');
  await button(page, 'Begin').click();

  for (const [name, skill] of [
    ['Ash', 'Survival'],
    ['Bree', 'Stealth'],
  ]) {
    await expect(field(page, 'Name')).toHaveValue('');
    await field(page, 'Name').fill(name);
    await field(page, skill).fill('+4');
    await page.getByRole('radio', { name: 'Real dice' }).check();
    await button(page, 'Add to the party').click();
    await page.getByRole('article', { name }).waitFor();
  }
  await field(page, 'Rations').fill('6');
  await field(page, 'Rations').press('Enter');
  await expect(page.getByRole('region', { name: 'Supplies' })).toContainText('3 days of food');

  await page.getByRole('link', { name: 'Plan a journey' }).click();
  await field(page, 'Leg 1 name').fill('The Moor');
  await field(page, 'Leg 1 miles').fill('30');
  await button(page, 'Set out').click();

  await heading(page, 'Dawn').waitFor();
  await playOn(page).click();
  await rollFor(page, 'Finding the way', 'Ash', '1');
  await expect(route(page)).toContainText('off course');
  await button(page, 'Undo').click();
  for (let stretch = 1; stretch <= 2; stretch++) {
    await rollFor(page, 'Finding the way', 'Ash', '11');
    await rollFor(page, 'Scouting ahead', 'Bree', '9');
  }
  await rollFor(page, 'The day’s march', 'Ash', '15');
  await expect(page.getByRole('textbox', { name: 'Bree:' })).toBeFocused();

  page = await waylog.restart();
  await expect(route(page)).toContainText('10 miles to go');
  await expect(page.getByRole('textbox', { name: 'Ash:' })).toHaveCount(0);
  await rollFor(page, 'The day’s march', 'Bree', '3');
  await heading(page, 'Dusk').waitFor();
  await page.keyboard.press('n');
  await field(page, 'Note').fill('A curlew called all night.');
  await field(page, 'The players may read it').check();
  await button(page, 'Save note').click();
  await playOn(page).click();
  await rollFor(page, 'Making camp', 'Ash', '14');
  await rollFor(page, 'Foraging', 'Bree', '17 12');

  await heading(page, 'Dawn').waitFor();
  await playOn(page).click();
  await rollFor(page, 'Finding the way', 'Ash', '11');
  await rollFor(page, 'Scouting ahead', 'Bree', '9');
  await heading(page, 'The party has arrived').waitFor();

  await turnTo(page, 'Journal');
  await page.getByRole('article', { name: 'The journal' }).waitFor();
  const { name, text } = await waylog.download(() => button(page, 'Save').click());
  expect(name).toBe('The Salt Road.md');
  expect(text).toBe(`# The Salt Road

*1 to 2 June 1492.*

## To the Moor

One summer day Ash and Bree set out by way of the Moor.

### Day 1: 1 June 1492, the Moor

It was the first day of summer. The party covered 20 miles.

> A curlew called all night.

Bree foraged 2 rations. Bree turned in exhausted, but a quiet night put that right.

### Day 2: 2 June 1492, the Moor

Ash led the way for 10 miles. And so, after two days, the party arrived.

In all, the road took 2 rations and 1 level of exhaustion. The best roll was Ash’s 18 (making camp), and the worst Bree’s 3 (the day’s march).

## The party at the close

| Character | Level | Hit points | Hit Dice | Exhaustion |
| --------- | ----- | ---------- | -------- | ---------- |
| Ash       | 1     | 10 of 10   | 1 of 1   | none       |
| Bree      | 1     | 10 of 10   | 1 of 1   | none       |

The packs held 6 rations, enough for three days.
`);
});
