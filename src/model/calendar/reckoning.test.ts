import { freeze } from 'immer';
import { expect, it } from 'vitest';
import { dayOfIso } from './iso';
import { GREGORIAN, WAYFARERS } from './presets';
import {
  dateOn,
  dateText,
  dayOn,
  moonsOn,
  reckoningFor,
  seasonOn,
  shortDateText,
  weekdayOn,
} from './reckoning';

const gregorian = freeze({ calendar: structuredClone(GREGORIAN), shift: 0 }, true);

it('has Thursday 29 February 2024, then Friday 1 March', () => {
  const day = dayOfIso('2024-02-29');
  expect([weekdayOn(gregorian, day), dateText(gregorian, day)]).toEqual([
    'Thursday',
    '29 February 2024',
  ]);
  expect([weekdayOn(gregorian, day + 1), shortDateText(gregorian, day + 1)]).toEqual([
    'Friday',
    '1 March',
  ]);
});

it('keeps a leap festival in 1504 when the campaign began in 1501', () => {
  const reckoning = reckoningFor(WAYFARERS, { year: 1501, month: 0, day: 1 }, 0);
  const dates = Array.from({ length: 365 * 5 }, (_, day) => dateText(reckoning, day));
  expect(dates.filter((date) => date.startsWith('Strangers'))).toEqual(['Strangers’ Day 1504 AW']);
});

it('names a festival, and spends no weekday on it', () => {
  const reckoning = reckoningFor(WAYFARERS, { year: 413, month: 3, day: 30 }, 0);
  expect([0, 1, 2].map((day) => [weekdayOn(reckoning, day), dateText(reckoning, day)])).toEqual([
    ['Hearthday', '30 Larkrise 413 AW'],
    [null, 'Longlight 413 AW'],
    ['Bootday', '1 Haywain 413 AW'],
  ]);
  expect(dateText(reckoning, dayOn(reckoning, { year: 413, month: 13, day: 2 }))).toBe(
    'Lantern Nights, day 2, 413 AW',
  );
});

it('gives a campaign day the date that the DM names', () => {
  const date = { year: -3, month: 2, day: 9 };
  expect(dateOn(reckoningFor(WAYFARERS, date, 19_875), 19_875)).toEqual(date);
});

it.each([
  ['2024-01-01', 'winter'],
  ['2024-02-29', 'winter'],
  ['2024-03-01', 'spring'],
  ['2024-05-31', 'spring'],
  ['2024-06-01', 'summer'],
  ['2024-09-01', 'autumn'],
  ['2024-11-30', 'autumn'],
  ['2024-12-01', 'winter'],
])('finds %s in %s, asked once or twice', (iso, season) => {
  expect([
    seasonOn(gregorian, dayOfIso(iso)),
    seasonOn({ ...gregorian, shift: dayOfIso(iso) }, 0),
  ]).toEqual([season, season]);
});

it('starts a season on the next day in a year that lacks its own', () => {
  const seasons = [
    { season: 'winter', month: 10, day: 1 },
    { season: 'summer', month: 1, day: 29 },
  ];
  const reckoning = { calendar: { ...GREGORIAN, seasons }, shift: dayOfIso('2023-02-28') };
  expect([seasonOn(reckoning, 0), seasonOn(reckoning, 1)]).toEqual(['winter', 'summer']);
});

// The real moon runs up to 14 hours ahead of its mean cycle, or behind.
it.each(['1999-08-11', '2017-08-21', '2024-04-08'])(
  'has a new moon within a day of the eclipse of %s',
  (iso) => {
    const phases = [-1, 0, 1].map((days) => moonsOn(gregorian, dayOfIso(iso) + days)[0].phase);
    expect(phases).toContain('new');
  },
);

it('has one full moon in each cycle, before the origin too', () => {
  const days = Array.from({ length: 146 }, (_, index) => index - 73);
  const full = days.filter(
    (day) => moonsOn({ calendar: WAYFARERS, shift: 0 }, day)[1].phase === 'full',
  );
  expect(full).toEqual([-17, 56]);
});
