import { expect, it } from 'vitest';
import { checked } from '../../base/fields';
import { calendarSchema } from './calendar';
import { dayOf } from './dates';
import { everyYears } from './leap';
import { GREGORIAN, PRESETS } from './presets';

const month = (days, ...leaps) => ({ name: 'Thaw', kind: 'month', days, leaps });

it.each(PRESETS)('accepts $calendar.name', ({ calendar, today }) => {
  expect(checked(calendarSchema, calendar)).toEqual(calendar);
  expect(() => dayOf(calendar, today)).not.toThrow();
});

it.each([
  [{ months: [] }, 'Add a month.'],
  [{ weekdays: [] }, 'Add a weekday.'],
  [{ months: [month(0)] }, 'Give Thaw a day or a leap rule.'],
  [{ months: [month(0, { days: 1, steps: everyYears(4) })] }, 'Every year needs at least one day.'],
  [{ months: [month(1, { days: -2, steps: everyYears(4) })] }, 'take more days from Thaw'],
  [{ months: [month(9, { days: 1, steps: everyYears(0) })] }, 'Enter a whole number from 1'],
  [
    { months: [month(9, { days: 1, steps: [997, 991].flatMap((every) => everyYears(every)) })] },
    'must repeat within',
  ],
  [{ months: Array(12).fill(month(1000)) }, 'A year can have at most'],
  [{ moons: [{ name: 'Still', cycle: 0, newOn: 0 }] }, 'Enter a number of days from 1'],
  [{ origin: { year: 1, weekday: 7 } }, 'Choose one of the weekdays.'],
  [{ yearZero: false, origin: { year: 0, weekday: 0 } }, 'no year 0'],
  [{ seasons: [{ season: 'spring', month: 1, day: 30 }] }, 'February has no day 30.'],
  [{ seasons: [GREGORIAN.seasons[0], GREGORIAN.seasons[0]] }, 'Another season starts on that day.'],
])('refuses a calendar that cannot work (%#)', (change, message) => {
  expect(() => checked(calendarSchema, { ...GREGORIAN, ...change })).toThrow(message);
});
