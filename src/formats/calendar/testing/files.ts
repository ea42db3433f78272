import { dayOf } from '../../../model/calendar/dates';
import { GREGORIAN } from '../../../model/calendar/presets';
import { dateText, weekdayOn } from '../../../model/calendar/reckoning';

const EARTH = GREGORIAN.months.map(({ name, days }) => ({ name, type: 'month', length: days }));

export function fantasyCalendar(yearData = {}, data = {}, now = {}) {
  return {
    name: 'Earth',
    static_data: {
      year_data: {
        first_day: 1,
        overflow: true,
        global_week: GREGORIAN.weekdays,
        timespans: EARTH,
        leap_days: [{ name: 'Leap day', timespan: 1, interval: '400,!100,4', offset: 0 }],
        ...yearData,
      },
      moons: [{ name: 'Luna', cycle: 30, shift: 4 }],
      seasons: {
        data: [
          { name: 'Winter', timespan: 11, day: 21 },
          { name: 'The Long Days', timespan: 5, day: 21 },
        ],
        global_settings: { periodic_seasons: false },
      },
      settings: { year_zero_exists: false },
      ...data,
    },
    dynamic_data: { year: 2024, timespan: 1, day: 28, ...now },
  };
}

export function calendarium(data = {}, file = {}) {
  const interval = [{ interval: 4 }, { interval: 100, exclusive: true }, { interval: 400 }];
  return {
    name: 'Earth',
    current: { year: 2024, month: 1, day: 28 },
    static: {
      firstWeekDay: 0,
      overflow: true,
      weekdays: GREGORIAN.weekdays.map((name) => ({ name })),
      months: EARTH,
      leapDays: [{ name: 'Leap day', timespan: 1, intercalary: false, offset: 0, interval }],
      moons: [{ name: 'Luna', cycle: 30, offset: 4 }],
      ...data,
    },
    seasonal: { type: 'Dated', seasons: [{ name: 'Mud', kind: 'Autumn', month: 2, day: 1 }] },
    ...file,
  };
}

export function simpleCalendar(change = {}) {
  return {
    name: 'Dale Reckoning',
    currentDate: { year: 1501, month: 0, day: 0 },
    year: { postfix: ' DY', firstWeekday: 1, yearZero: 1501 },
    leapYear: { rule: 'custom', customMod: 4 },
    weekdays: ['Oak', 'Ash', 'Elm'].map((name) => ({ name })),
    months: [
      { name: 'Sowing', numberOfDays: 10, numberOfLeapYearDays: 10 },
      { name: 'Bonfire', numberOfDays: 1, numberOfLeapYearDays: 1, intercalary: true },
      { name: 'Moot', numberOfDays: 0, numberOfLeapYearDays: 1, intercalary: true },
      { name: 'Reaping', numberOfDays: 10, numberOfLeapYearDays: 10 },
    ],
    moons: [
      {
        name: 'Pearl',
        cycleLength: 8,
        firstNewMoon: { yearReset: 'none', year: 1501, month: 0, day: 2 },
      },
    ],
    seasons: [
      { name: 'Greening', startingMonth: 0, startingDay: 2 },
      { name: 'Fall', startingMonth: 3, startingDay: 0 },
    ],
    ...change,
  };
}

export function donjon(change = {}) {
  return {
    year_len: 50,
    months: ['Ebb', 'Flow'],
    month_len: { Ebb: 20, Flow: 30 },
    weekdays: ['Net', 'Sail', 'Oar'],
    moons: ['Gull'],
    lunar_cyc: { Gull: 10 },
    lunar_shf: { Gull: 3 },
    year: 812,
    first_day: 2,
    ...change,
  };
}

/** The reckoning under which an import's current date is day 0. */
export function fromToday({ calendar, today }) {
  return { calendar, shift: dayOf(calendar, today) };
}

export function datesOn(imported, ...days) {
  const reckoning = fromToday(imported);
  return days.map((day) =>
    [weekdayOn(reckoning, day), dateText(reckoning, day)].filter(Boolean).join(' '),
  );
}
