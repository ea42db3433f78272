import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { attempt, Refusal } from '../../base/refusal';
import { monthGrid } from '../../model/calendar/grid';
import { dateOn, moonsOn, seasonOn } from '../../model/calendar/reckoning';
import { calendarNames, isCalendarFile, readCalendar } from './read';
import {
  calendarium,
  datesOn,
  donjon,
  fantasyCalendar,
  fromToday,
  simpleCalendar,
} from './testing/files';

const newMoons = (imported) =>
  [0, 1, 2, 3, 4].filter((day) => moonsOn(fromToday(imported), day)[0].phase === 'new');

describe('Simple Calendar', () => {
  const imported = readCalendar({ calendar: simpleCalendar() });

  it('names a festival, and spends no weekday on it', () => {
    expect(datesOn(imported, 0, 9, 10, 11)).toEqual([
      'Ash 1 Sowing 1501 DY',
      'Ash 10 Sowing 1501 DY',
      'Bonfire 1501 DY',
      'Elm 1 Reaping 1501 DY',
    ]);
  });

  it('keeps the leap festival in 1504 when the campaign began in 1501', () => {
    expect(datesOn(imported, ...Array(100).keys()).filter((date) => date.includes('Moot'))).toEqual(
      ['Moot 1504 DY'],
    );
  });

  it('spends a weekday on a festival that is included in the week', () => {
    const months = simpleCalendar().months.map((month) => ({ ...month, intercalaryInclude: true }));
    expect(datesOn(readCalendar(simpleCalendar({ months })), 10, 11)).toEqual([
      'Elm Bonfire 1501 DY',
      'Oak 1 Reaping 1501 DY',
    ]);
  });

  it('ignores stale leap lengths', () => {
    const { calendar, seasons, warnings } = readCalendar(
      simpleCalendar({ leapYear: { rule: 'none', customMod: 4 } }),
    );
    expect(calendar.months.flatMap(({ leaps }) => leaps)).toEqual([]);
    expect(calendar.months[seasons[1].month].name).toBe('Reaping');
    expect(warnings).toEqual(['Moot is left out: it has no days in any year.']);
  });

  it('counts the days of seasons and moons from 0, and knows Fall', () => {
    expect(imported.seasons).toEqual([
      { name: 'Greening', season: 'spring', month: 0, day: 3, guessed: true },
      { name: 'Fall', season: 'autumn', month: 3, day: 1, guessed: false },
    ]);
    expect(newMoons(imported)).toEqual([2]);
  });

  it('takes a first new moon in month -1 to be in the first month', () => {
    const moons = [
      { name: 'Pearl', cycleLength: 8, firstNewMoon: { year: 1501, month: -1, day: 3 } },
    ];
    expect(newMoons(readCalendar(simpleCalendar({ moons })))).toEqual([3]);
  });

  it('offers each calendar of an export', () => {
    const file = {
      exportVersion: 2,
      calendars: [simpleCalendar(), simpleCalendar({ name: 'Elvish' })],
      notes: { a: [{}, {}] },
    };
    expect(calendarNames(file)).toEqual(['Dale Reckoning', 'Elvish']);
    expect(readCalendar(file, 1)).toMatchObject({
      calendar: { name: 'Elvish' },
      warnings: [
        'Notes are not imported (the file has 2).',
        'The file holds 2 calendars; only Elvish is read.',
      ],
    });
  });

  it('offers the start of the year for a current date that does not exist', () => {
    const { today, warnings } = readCalendar(
      simpleCalendar({ currentDate: { year: 1502, month: 2, day: 0 } }),
    );
    expect(today).toEqual({ year: 1502, month: 0, day: 1 });
    expect(warnings).toEqual([expect.stringContaining('no current date')]);
  });
});

describe('donjon', () => {
  it.each([[{ Ebb: 20, Flow: 30 }], [{ 0: '20', 1: '30' }], [[20, 30]]])(
    'reads month lengths given as %j',
    (lengths) => {
      const imported = readCalendar(donjon({ month_len: lengths }));
      expect(datesOn(imported, 0, 20, 50)).toEqual([
        'Oar 1 Ebb 812',
        'Sail 1 Flow 812',
        'Sail 1 Ebb 813',
      ]);
      expect(newMoons(imported)).toEqual([1]);
    },
  );

  it('names what the file only counts, and splits the year in four', () => {
    const { calendar } = readCalendar(
      donjon({ n_months: 2, months: [], month_len: [20, 28], week_len: 2, weekdays: [] }),
    );
    expect([calendar.months[1].name, calendar.weekdays]).toEqual(['Month 2', ['Day 1', 'Day 2']]);
    expect(calendar.seasons.map(({ month, day }) => [month, day])).toEqual([
      [0, 9],
      [1, 1],
      [1, 13],
      [1, 25],
    ]);
  });
});

it.each([
  null,
  4,
  'text',
  [],
  {},
  { calendars: [] },
  { name: 'Bree', type: 'character', system: {} },
])('knows that %j is no calendar', (json) => {
  expect(isCalendarFile(json)).toBe(false);
  expect(() => readCalendar(json)).toThrow('holds no calendar');
});

it.each([
  [
    { static_data: {} },
    'This Fantasy-Calendar file cannot be used. Its field "static_data.year_data" is missing',
  ],
  [
    fantasyCalendar({ leap_days: [{ name: 'Moot', timespan: 0, interval: 'often' }] }),
    'The interval of Moot',
  ],
  [calendarium({ months: [] }), 'It has no months.'],
  [donjon({ month_len: { Ebb: 20 } }), 'no length for Flow'],
  [donjon({ month_len: [20, 1e9] }), 'In Flow: Waylog needs a whole number from 0 to 1000.'],
  [donjon({ n_months: 1e9 }), '"n_months" is too large'],
])('names the cause when a file cannot be used (%#)', (json, message) => {
  expect(() => readCalendar(json)).toThrow(message);
});

function pathsIn(value, path = []) {
  const inner = value && typeof value === 'object' ? Object.entries(value) : [];
  return inner.flatMap(([key, child]) => [[...path, key], ...pathsIn(child, [...path, key])]);
}

it.each([fantasyCalendar(), calendarium(), simpleCalendar(), donjon()])(
  'reads a damaged file into a working calendar, or refuses it (%#)',
  (file) => {
    const junk = fc.oneof(
      fc.constantFrom(undefined, 0, -1, 0.5, 999, 1e6, -1e6, 1e15, 1e308, '', '0', '!1', true),
      fc.jsonValue({ maxDepth: 1 }),
    );
    const damage = fc.array(fc.tuple(fc.constantFrom(...pathsIn(file)), junk), {
      minLength: 1,
      maxLength: 3,
    });
    fc.assert(
      fc.property(damage, (changes) => {
        const json = structuredClone(file);
        for (const [path, value] of changes) {
          const parent = path.slice(0, -1).reduce((at, key) => at?.[key], json);
          if (parent && typeof parent === 'object') parent[path.at(-1)] = value;
        }
        const imported = attempt(() => readCalendar(json));
        if (imported instanceof Refusal)
          return void expect(imported.message).toMatch(/cannot be used|holds no calendar/);
        const reckoning = fromToday(imported);
        expect(dateOn(reckoning, 0)).toEqual(imported.today);
        expect(monthGrid(reckoning, 0).last).toBeGreaterThanOrEqual(0);
        expect(imported.seasons.map(({ season }) => season)).toContain(seasonOn(reckoning, 0));
      }),
      { seed: 5, numRuns: 400 },
    );
  },
);
