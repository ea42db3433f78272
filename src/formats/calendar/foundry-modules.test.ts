import { describe, expect, it } from 'vitest';
import { dayOf } from '../../model/calendar/dates';
import { dateText, moonsOn, seasonOn, weekdayOn } from '../../model/calendar/reckoning';
import { readCalendar } from './read';

function on(json, ...days) {
  const { calendar, today } = readCalendar(json);
  const reckoning = { calendar, shift: dayOf(calendar, today) };
  return days.map((day) => ({
    date: `${weekdayOn(reckoning, day) ?? '-'} ${dateText(reckoning, day)}`,
    moon: moonsOn(reckoning, day)[0]?.phase,
    season: seasonOn(reckoning, day),
  }));
}

const named = (...names) => names.map((name) => ({ name }));
const dates = (json, ...days) => on(json, ...days).map(({ date }) => date);

describe('Seasons & Stars', () => {
  const file = {
    translations: { de: { label: 'Tide' } },
    year: { epoch: 4, currentYear: 4, startDay: 1, suffix: ' AT' },
    leapYear: { rule: 'custom', interval: 2, month: 'Flow', extraDays: 2 },
    months: [
      { name: 'Ebb', days: 10 },
      { name: 'Flow', days: 10 },
    ],
    weekdays: named('Net', 'Sail', 'Oar'),
    intercalary: [
      { name: 'Slack', after: 'Ebb', countsForWeekdays: false },
      { name: 'Bore', before: 'Flow', leapYearOnly: true },
    ],
    moons: [{ name: 'Gull', cycleLength: 8, firstNewMoon: { year: 4, month: 2, day: 1 } }],
    seasons: [
      { name: 'Winter', startMonth: 1 },
      { name: 'Summer', startMonth: 2, startDay: 3 },
    ],
  };

  it('places festivals and leap days, and spends a weekday only where it is told to', () => {
    expect(dates(file, 0, 10, 11, 12, 23, 24, 35)).toEqual([
      'Sail 1 Ebb 4 AT',
      '- Slack 4 AT',
      'Oar Bore 4 AT',
      'Net 1 Flow 4 AT',
      'Oar 12 Flow 4 AT',
      'Net 1 Ebb 5 AT',
      'Sail 1 Flow 5 AT',
    ]);
  });

  it('counts the months of moons and seasons from 1, without the festivals', () => {
    expect(on(file, 12, 14)).toMatchObject([
      { moon: 'new', season: 'winter' },
      { season: 'summer' },
    ]);
  });
});

describe('Calendaria', () => {
  const file = (change) => ({
    name: 'Tide',
    years: { yearZero: 100, firstWeekday: 1 },
    leapYearConfig: { rule: 'simple', interval: 2, start: 0 },
    months: {
      values: [
        { name: 'Ebb', days: 10, leapDays: 11 },
        { name: 'Flow', days: 10 },
      ],
    },
    days: {
      values: {
        a: { name: 'Sail', ordinal: 2 },
        b: { name: 'Net', ordinal: 1 },
        c: { name: 'Oar', ordinal: 3 },
      },
    },
    moons: {
      m: { name: 'Gull', cycleLength: 8, referenceDate: { year: 100, month: 1, dayOfMonth: 0 } },
    },
    seasons: {
      values: {
        w: { name: 'Cold', seasonalType: 'winter', dayStart: 0 },
        s: { name: 'Summer', dayStart: 12 },
      },
    },
    currentDate: { year: 100, month: 0, dayOfMonth: 9 },
    ...change,
  });

  it('reads its leap years, moons and seasons', () => {
    expect(on(file(), 1, 2, 3)).toMatchObject([
      { date: 'Oar 11 Ebb 100' },
      { date: 'Net 1 Flow 100', moon: 'new', season: 'winter' },
      { season: 'summer' },
    ]);
  });

  it('reads an older file, whose days count from 1', () => {
    expect(dates(file({ currentDate: { year: 101, month: 0, day: 10 } }), 1)).toEqual([
      'Oar 1 Flow 101',
    ]);
  });
});
