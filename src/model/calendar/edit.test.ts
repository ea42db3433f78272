import { expect, it } from 'vitest';
import { dayOf } from './dates';
import {
  fallingIn,
  forEditing,
  reckon,
  moveMonth,
  removeMonth,
  removeWeekday,
  setYearZero,
} from './edit';
import { GREGORIAN } from './presets';
import { moonsOn, weekdayOn } from './reckoning';

const start = () => forEditing({ calendar: GREGORIAN, today: { year: 1492, month: 5, day: 9 } });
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

it('changes nothing in a calendar that is only opened', () => {
  expect(reckon(start()).calendar).toEqual(GREGORIAN);
});

it('keeps a moon’s typed date and today’s weekday when the months change', () => {
  const draft = start();
  draft.newMoons[0] = { year: 1492, month: 5, day: 9 };
  draft.weekday = { index: 2, on: null };
  draft.calendar.months[0].days = 40;
  moveMonth(draft, 5, -1);
  removeWeekday(draft, 0);
  const edited = reckon(draft);
  expect([weekdayOn(edited, 0), moonsOn(edited, 0)[0].phase]).toEqual(['Wednesday', 'new']);
  expect(forEditing({ ...edited, today: draft.today }).newMoons).toEqual([draft.today]);
});

it('holds the weekday through a longer month, and lets it follow another date', () => {
  const draft = start();
  const [first, second] = [0, 1].map((day) => weekdayOn(reckon(draft), day));
  draft.calendar.months[0].days = 40;
  expect(weekdayOn(reckon(draft), 0)).toBe(first);
  draft.today.day++;
  expect(weekdayOn(reckon(draft), 0)).toBe(second);
});

it('refuses a new moon on a day that is gone, and tells what removing a month would move', () => {
  const draft = start();
  expect(fallingIn(draft, 5)).toEqual(['today', 'the start of summer']);
  draft.newMoons[0] = { year: 1492, month: 0, day: 31 };
  draft.calendar.months[0].days = 30;
  expect(() => reckon(draft)).toThrow('January 1492 has only 30 days.');
});
