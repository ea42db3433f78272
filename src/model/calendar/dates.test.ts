import { UTCDate } from '@date-fns/utc';
import { addDays, format, getDate, getMonth, getYear } from 'date-fns';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { dateOf, dayOf, monthsOfYear, weekdayOf, withWeekday } from './dates';
import { dayOfIso } from './iso';
import { GREGORIAN, WAYFARERS } from './presets';
import { weekdayOn } from './reckoning';
import { anyCalendar } from './testing/arbitrary';

const seeded = { seed: 5, numRuns: 300 };

describe('any calendar', () => {
  it('turns a day number into a date and back', () => {
    fc.assert(
      fc.property(anyCalendar, fc.integer({ min: -900_000, max: 900_000 }), (calendar, day) => {
        expect(dayOf(calendar, dateOf(calendar, day))).toBe(day);
      }),
      seeded,
    );
  });

  it('agrees with walking through the years around zero, a month at a time', () => {
    fc.assert(
      fc.property(anyCalendar, (drawn) => {
        const calendar = { ...drawn, origin: { ...drawn.origin, year: 1 } };
        const lengths = (count) =>
          calendar.months.map(({ days, leaps }) =>
            leaps
              .filter(
                ({ steps }) =>
                  steps.find(({ every, from }) => (count - from) % every === 0)?.skip === false,
              )
              .reduce((sum, leap) => sum + leap.days, days),
          );
        const first = calendar.yearZero ? -8 : -9;
        let day = monthsOfYear(calendar, first)[0].first;
        let weekday;
        for (let count = -8; count <= 8; count++) {
          const year = count <= 0 && !calendar.yearZero ? count - 1 : count;
          if (year === 1) expect(day).toBe(0);
          lengths(count).forEach((days, month) => {
            if (days === 0) return;
            expect(dateOf(calendar, day)).toEqual({ year, month, day: 1 });
            expect(dateOf(calendar, day + days - 1)).toEqual({ year, month, day: days });
            const name = weekdayOn({ calendar, shift: 0 }, day);
            if (calendar.months[month].kind === 'festival') expect(name).toBeNull();
            else {
              weekday = calendar.weekRestarts
                ? calendar.origin.weekday
                : (weekday ?? calendar.weekdays.indexOf(name));
              expect(name).toBe(calendar.weekdays[weekday % calendar.weekdays.length]);
              weekday += days;
            }
            day += days;
          });
        }
      }),
      { ...seeded, numRuns: 60 },
    );
  });
});

describe('the Gregorian calendar', () => {
  it('agrees with date-fns', () => {
    fc.assert(
      fc.property(
        fc.oneof(fc.integer({ min: -1e6, max: 1e6 }), fc.integer({ min: -9e7, max: 9e7 })),
        (day) => {
          const real = addDays(new UTCDate(0), day);
          expect(dateOf(GREGORIAN, day)).toEqual({
            year: getYear(real),
            month: getMonth(real),
            day: getDate(real),
          });
          expect(weekdayOn({ calendar: GREGORIAN, shift: 0 }, day)).toBe(format(real, 'EEEE'));
        },
      ),
      { ...seeded, numRuns: 1000 },
    );
  });

  it('reads ISO dates, years below 100 included', () => {
    expect(dayOfIso('1970-01-01')).toBe(0);
    expect(dateOf(GREGORIAN, dayOfIso('0050-03-01'))).toEqual({ year: 50, month: 2, day: 1 });
    expect(dateOf(GREGORIAN, dayOfIso('0004-02-29'))).toEqual({ year: 4, month: 1, day: 29 });
  });

  it.each(['2023-02-29', '2024-6-1', '2024', 'soon'])('refuses the ISO date %s', (text) => {
    expect(() => dayOfIso(text)).toThrow('not a real date');
  });
});

it.each([
  [GREGORIAN, { year: 1900, month: 1, day: 29 }, 'February 1900 has only 28 days.'],
  [GREGORIAN, { year: 1900, month: 12, day: 1 }, 'Choose one of the months.'],
  [GREGORIAN, { year: 1.5, month: 0, day: 1 }, 'Enter the year as a whole number'],
  [GREGORIAN, { year: 1900, month: 0, day: 0 }, 'Enter a day from 1 to 31.'],
  [WAYFARERS, { year: 0, month: 1, day: 1 }, 'This calendar has no year 0.'],
  [WAYFARERS, { year: 413, month: 5, day: 1 }, 'There is no Strangers’ Day in 413.'],
])('refuses a date that does not exist (%#)', (calendar, date, message) => {
  expect(() => dayOf(calendar, date)).toThrow(message);
});

it.each([NaN, Infinity, 1e300, 0.5])('refuses the day number %d', (day) => {
  expect(() => dateOf(GREGORIAN, day)).toThrow('beyond the calendar');
});

it('reaches a far year without walking to it', () => {
  expect(dateOf(GREGORIAN, 146_097 * 500_000_000)).toEqual({
    year: 200_000_001_970,
    month: 0,
    day: 1,
  });
});

it('turns the week to put a weekday on a day', () => {
  expect(weekdayOn({ calendar: withWeekday(GREGORIAN, 100, 0), shift: 0 }, 100)).toBe('Monday');
  expect(weekdayOn({ calendar: withWeekday(WAYFARERS, 0, 2), shift: 0 }, 1)).toBe('Hillday');
});

it('tells apart weekdays of the same name', () => {
  const calendar = { ...WAYFARERS, weekdays: ['Toil', 'Toil', 'Rest'] };
  expect(weekdayOf(withWeekday(calendar, 10, 1), 10)).toBe(1);
});
