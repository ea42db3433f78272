import type { Calendar, Month } from './calendar';
import { everyYears, GREGORIAN_STEPS, type Leap } from './leap';

function month(name: string, days: number, ...leaps: Leap[]): Month {
  return { name, kind: 'month', days, leaps };
}

function festival(name: string, days: number, ...leaps: Leap[]): Month {
  return { name, kind: 'festival', days, leaps };
}

/** Day number 0 is 1 January 1970. Its rules run back for ever, through a year 0, as ISO 8601's do. */
export const GREGORIAN: Calendar = {
  name: 'Gregorian',
  era: '',
  yearZero: true,
  months: [
    month('January', 31),
    month('February', 28, { days: 1, steps: GREGORIAN_STEPS }),
    month('March', 31),
    month('April', 30),
    month('May', 31),
    month('June', 30),
    month('July', 31),
    month('August', 31),
    month('September', 30),
    month('October', 31),
    month('November', 30),
    month('December', 31),
  ],
  weekdays: ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'],
  origin: { year: 1970, weekday: 3 },
  weekRestarts: false,
  // The mean new moon of 6 January 2000.
  moons: [{ name: 'Moon', cycle: 29.530588853, newOn: 10962.1 }],
  seasons: [
    { season: 'spring', month: 2, day: 1 },
    { season: 'summer', month: 5, day: 1 },
    { season: 'autumn', month: 8, day: 1 },
    { season: 'winter', month: 11, day: 1 },
  ],
};

/** Twelve months of five six-day weeks, with a festival to open each season. */
export const WAYFARERS: Calendar = {
  name: 'Wayfarers’ Almanac',
  era: 'AW',
  yearZero: false,
  months: [
    festival('Gatesopen', 1),
    month('Thawmere', 30),
    month('Seedfall', 30),
    month('Larkrise', 30),
    festival('Longlight', 1),
    festival('Strangers’ Day', 0, { days: 1, steps: everyYears(4) }),
    month('Haywain', 30),
    month('Dustroad', 30),
    month('Goldsheaf', 30),
    festival('Lastload', 1),
    month('Bramble', 30),
    month('Mistwold', 30),
    month('Rookfall', 30),
    festival('Lantern Nights', 2),
    month('Rimegate', 30),
    month('Deepsnow', 30),
    month('Wolfwane', 30),
  ],
  weekdays: ['Bootday', 'Fordday', 'Hillday', 'Tollday', 'Marketday', 'Hearthday'],
  origin: { year: 1, weekday: 0 },
  weekRestarts: false,
  moons: [
    { name: 'The Lantern', cycle: 28, newOn: 0 },
    { name: 'The Straggler', cycle: 73, newOn: 20 },
  ],
  seasons: [
    { season: 'spring', month: 0, day: 1 },
    { season: 'summer', month: 4, day: 1 },
    { season: 'autumn', month: 9, day: 1 },
    { season: 'winter', month: 13, day: 1 },
  ],
};

/** The calendars on offer, each with a date to start from. */
export const PRESETS = [
  { calendar: GREGORIAN, today: { year: 1492, month: 5, day: 1 } },
  { calendar: WAYFARERS, today: { year: 412, month: 3, day: 1 } },
] as const;
