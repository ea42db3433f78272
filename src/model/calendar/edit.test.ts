import { expect, it } from 'vitest';
import { dayOf } from './dates';
import { moveMonth, removeMonth, removeWeekday, setYearZero } from './edit';
import { GREGORIAN } from './presets';

const start = () =>
  structuredClone({ calendar: GREGORIAN, today: { year: 1492, month: 5, day: 9 } });
const named = ({ calendar, today }) =>
  [today, ...calendar.seasons].map(({ month, day }) => `${day} ${calendar.months[month].name}`);

it('keeps today and the seasons in their months when months move', () => {
  const draft = start();
  moveMonth(draft, 5, -1);
  moveMonth(draft, 1, 1);
  moveMonth(draft, 0, -1);
  expect(draft.calendar.months.slice(0, 6).map(({ name }) => name)).toEqual([
    'January',
    'March',
    'February',
    'April',
    'June',
    'May',
  ]);
  expect(named(draft)).toEqual(named(start()));
});

it('moves the dates of a removed month to the next', () => {
  const draft = start();
  removeMonth(draft, 11);
  removeMonth(draft, 5);
  expect(named(draft)).toEqual(['1 July', '1 March', '1 July', '1 September', '1 January']);
});

it('keeps the origin on a weekday that exists', () => {
  const draft = start();
  for (let left = 7; left > 3; left--) removeWeekday(draft, 0);
  expect(draft.calendar).toMatchObject({
    weekdays: ['Friday', 'Saturday', 'Sunday'],
    origin: { weekday: 0 },
  });
});

it('keeps day numbers when the year zero goes', () => {
  const draft = start();
  draft.calendar.origin.year = 0;
  const day = dayOf(structuredClone(draft.calendar), draft.today);
  setYearZero(draft, false);
  expect(draft.calendar.origin.year).toBe(-1);
  expect(dayOf(draft.calendar, draft.today)).toBe(day);
});
