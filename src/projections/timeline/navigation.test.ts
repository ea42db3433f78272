import fc from 'fast-check';
import { expect, it } from 'vitest';
import { monthGrid } from '../../model/calendar/grid';
import { GREGORIAN, WAYFARERS } from '../../model/calendar/presets';
import { dateText, reckoningFor } from '../../model/calendar/reckoning';
import { anyCalendar } from '../../model/calendar/testing/arbitrary';
import { monthFrom, nearestDay, weekFrom, yearFrom } from './navigation';

it.each([
  [monthFrom, GREGORIAN, [2024, 0, 31], 1, '29 February 2024'],
  [yearFrom, GREGORIAN, [2024, 1, 29], -1, '28 February 2023'],
  [weekFrom, GREGORIAN, [2024, 4, 28], 1, '4 June 2024'],
  [weekFrom, WAYFARERS, [412, 3, 30], 1, '6 Haywain 412 AW'],
  [weekFrom, WAYFARERS, [412, 4, 1], -1, '30 Larkrise 412 AW'],
  [yearFrom, WAYFARERS, [412, 5, 1], 1, 'Longlight 413 AW'],
  [yearFrom, WAYFARERS, [1, 1, 1], -1, '1 Thawmere -1 AW'],
])('leafs to the right day (%#)', (leaf, calendar, [year, month, day], way, date) => {
  const reckoning = reckoningFor(calendar, { year, month, day }, 0);
  expect(dateText(reckoning, leaf(reckoning, 0, way))).toBe(date);
});

it('always moves the way asked, and by one grid for a month, in any calendar', () => {
  const days = fc.integer({ min: -1e7, max: 1e7 });
  const property = fc.property(anyCalendar, days, fc.constantFrom(1, -1), (calendar, day, way) => {
    const reckoning = { calendar, shift: 0 };
    for (const leaf of [weekFrom, monthFrom, yearFrom]) {
      expect(Math.sign(leaf(reckoning, day, way) - day)).toBe(way);
    }
    const [here, there] = [day, monthFrom(reckoning, day, way)].map((at) =>
      monthGrid(reckoning, at),
    );
    expect(way > 0 ? there.first - here.last : here.first - there.last).toBe(1);
  });
  fc.assert(property, { seed: 5, numRuns: 200 });
});

it('stays within the days that a note can be written on', () => {
  expect([1e99, -1e99, -0.5].map(nearestDay)).toEqual([10_000_000, -10_000_000, -1]);
});
