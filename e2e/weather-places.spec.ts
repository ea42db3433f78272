import { readCampaignFile } from '../src/log/format/file';
import { WEATHER_NAMES } from '../src/model/weather/weather';
import { expect, expectAccessible, test } from './fixtures';
import { fileText } from './fixtures/moor';
import { button, field, turnTo } from './fixtures/planner';
import { heading, onTheRoad, openTable, playOn, rollFor, route } from './fixtures/table';

test('the DM waves off foul weather, and a climate rolls the next day’s', async ({ waylog }) => {
  const page = await openTable(waylog, onTheRoad());
  await page.keyboard.press('w');
  await page.getByLabel('Today').selectOption({ label: 'Blizzard (foul)' });
  await page.getByLabel('Roll it each day').selectOption({ label: 'Desert' });
  await expectAccessible(page);
  await button(page, 'Save').click();
  await expect(page.getByText('Blizzard today: your call.')).toBeVisible();
  await page.getByLabel('Bad weather makes the day difficult').uncheck();
  await playOn(page).click();
  await expect(route(page)).toContainText('40 miles to go');

  await playOn(page).click();
  await heading(page, 'Dawn').waitFor();
  const { weather, thrown } = readCampaignFile(await fileText(waylog))
    .flatMap(({ events = [] }) => events)
    .findLast(({ type }) => type === 'WeatherSet');
  expect(thrown.key).toBe('1/2/weather');
  await expect(button(page, WEATHER_NAMES[weather])).toBeVisible();
});

test('a leg’s lore is learnt on a pass by 5, and Places lists what is mapped', async ({
  waylog,
}) => {
  const page = await openTable(waylog, onTheRoad({ dice: 'real', skill: 1 }).slice(0, -1));
  await turnTo(page, 'Plan');
  const legs = [
    { name: 'The Moor', lore: 'Adders bask on the cairns.', face: '14' },
    { name: 'The Fen', lore: 'Herons nest in the drowned chapel.', face: '15' },
  ];
  for (const [index, { name, lore }] of legs.entries()) {
    const leg = `Leg ${index + 1}`;
    if (index > 0) await page.getByRole('button', { name: 'Add a leg' }).click();
    await field(page, `${leg} name`).fill(name);
    await field(page, `${leg} miles`).fill('10');
    await button(page, `${leg}: encounter tables and notes`).click();
    await page.getByLabel('Plants, creatures and history').last().fill(lore);
  }
  await button(page, 'Set out').click();
  await page.getByRole('combobox', { name: 'Cartographer' }).selectOption({ label: 'Cor (+0)' });
  await playOn(page).click();

  await rollFor(page, 'Mapping the land', 'Cor', legs[0].face);
  await rollFor(page, 'Finding the way', 'Ash', '=15');
  await rollFor(page, 'Scouting ahead', 'Bree', '10');
  await rollFor(page, 'Mapping the land', 'Cor', legs[1].face);
  await expect(page.getByRole('log')).toContainText(`The Fen is mapped. ${legs[1].lore}`);
  await expect(page.getByRole('log')).not.toContainText('Adders');

  await turnTo(page, 'World');
  await expect(page.getByRole('region', { name: 'The Fen' })).toContainText(legs[1].lore);
  await page.getByRole('link', { name: 'The Moor' }).click();
  await expect(page.getByRole('region', { name: 'The Moor' })).toContainText(
    /No lore was learnt\.\s+Mapped on 1 June 1492/,
  );
  await expectAccessible(page);
});
