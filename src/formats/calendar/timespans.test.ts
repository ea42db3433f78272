import { describe, expect, it } from 'vitest';
import { dayOf, monthsOfYear } from '../../model/calendar/dates';
import { phaseOf } from '../../model/calendar/moons';
import { readCalendar } from './read';
import { calendarium, datesOn, fantasyCalendar } from './testing/files';

const LEAP_DAY = ['Thursday 29 February 2024', 'Friday 1 March 2024'];
const leapDay = (change) => ({
  leap_days: [{ name: 'Moot', timespan: 1, interval: '4', offset: 0, ...change }],
});
const lengths = ({ calendar }, month, years) =>
  years.map((year) => monthsOfYear(calendar, year)[month].days);

describe('Fantasy-Calendar', () => {
  it('has Thursday 29 February 2024, and agrees with the file’s epoch', () => {
    const imported = readCalendar(fantasyCalendar({}, {}, { epoch: 738_943 }));
    expect(datesOn(imported, 1, 2)).toEqual(LEAP_DAY);
    expect(imported.warnings).toEqual([]);
  });

  it('says when the epoch disagrees', () => {
    expect(readCalendar(fantasyCalendar({}, {}, { epoch: 738_944 })).warnings).toEqual([
      expect.stringContaining('day 738944, and Waylog as day 738943'),
    ]);
  });

  it('counts from year 0 where there is one', () => {
    const file = fantasyCalendar(
      { first_day: 6 },
      { settings: { year_zero_exists: true } },
      { epoch: 738_943 + 366 },
    );
    expect(readCalendar(file).warnings).toEqual([]);
    expect(datesOn(readCalendar(file), 1, 2)).toEqual(LEAP_DAY);
  });

  it.each([
    [{ interval: '400,!100,4' }, [1900, 2000, 2004, -1], [28, 29, 29, 29]],
    [{ interval: '4, !100, 400' }, [1900, 2000, 2004], [28, 29, 29]],
    [{ interval: 4, offset: '1' }, [2004, 2005], [28, 29]],
    [{ interval: '!+10,2', offset: 2 }, [10, 12, 20], [28, 29, 28]],
    [{ interval: '!10,2', offset: 2 }, [10, 12, 22], [29, 28, 28]],
    [{ interval: '2,5', offset: 7, cyclic_interval: true }, [2, 4, 5, 9], [29, 28, 29, 29]],
  ])('reads the leap rule %j', (rule, years, days) => {
    expect(lengths(readCalendar(fantasyCalendar(leapDay(rule))), 1, years)).toEqual(days);
  });

  it('starts each month on the first weekday without overflow', () => {
    expect(datesOn(readCalendar(fantasyCalendar({ overflow: false, first_day: 3 })), 2)).toEqual([
      'Monday 1 March 2024',
    ]);
  });

  it.each([
    [0, ['27 February', '28 February', '1 March']],
    [28, ['28 February', 'Moot', '1 March']],
  ])('makes a festival of an intercalary leap day after day %d', (day, dates) => {
    const imported = readCalendar(fantasyCalendar(leapDay({ intercalary: true, day })));
    expect(datesOn(imported, 0, 1, 2)).toEqual(dates.map((date) => expect.stringContaining(date)));
    expect(imported.calendar.months[imported.seasons[0].month].name).toBe('December');
  });

  it('gives a leap month its leap day only in the years that have the month', () => {
    const timespans = [
      { name: 'Long', length: 40 },
      { name: 'Rare', length: 10, interval: 3, offset: 1 },
    ];
    expect(
      lengths(
        readCalendar(fantasyCalendar({ timespans, ...leapDay({ interval: '2' }) })),
        1,
        [1, 2, 3, 4],
      ),
    ).toEqual([10, 0, 0, 11]);
  });

  it('counts a leap day within a leap month by the comings of that month', () => {
    const timespans = [
      { name: 'Long', length: 40 },
      { name: 'Rare', length: 10, interval: 2 },
    ];
    const imported = readCalendar(fantasyCalendar({ timespans, ...leapDay({ interval: '2' }) }));
    expect(lengths(imported, 1, [2, 3, 4, 6, 8])).toEqual([10, 0, 11, 10, 11]);
  });

  it('dates periodic seasons by where they fall this year', () => {
    const data = ['Winter', 'Spring', 'Summer', 'Autumn'].map((name) => ({
      name,
      transition_length: 365.2425 / 4,
    }));
    const seasons = { data, global_settings: { periodic_seasons: true, season_offset: -10 } };
    expect(
      readCalendar(fantasyCalendar({}, { seasons })).calendar.seasons.map(({ season, month }) => [
        season,
        month,
      ]),
    ).toEqual([
      ['spring', 2],
      ['summer', 5],
      ['autumn', 8],
      ['winter', 11],
    ]);
  });

  it('lists what it leaves out or changes', () => {
    const era = (name, year) => ({ name, date: { year, timespan: 0, day: 1 } });
    const data = {
      moons: [
        { name: 'Veil', cycle: 9, hidden: true },
        { name: 'Odd', cycle: 0 },
      ],
      eras: [era('Old', 1), era('New', 2000), era('Next', 3000)],
    };
    const { calendar, warnings } = readCalendar({
      ...fantasyCalendar(leapDay({ intercalary: true, day: 9 }), data),
      events: [{}, {}],
    });
    expect(calendar).toMatchObject({ era: 'New', moons: [] });
    expect(warnings).toEqual([
      'Moot falls after day 9 of February; it is moved to the end.',
      'The moon Veil is left out: it is hidden from players.',
      'Only the present era, New, is kept (the file has 3).',
      'Events are not imported (the file has 2).',
      'The moon Odd is left out: its cycle could not be read.',
    ]);
  });
});

describe('Calendarium', () => {
  it('leaves intercalary months out of the days that a moon has run', () => {
    const months = [
      { name: 'Feast', type: 'intercalary', length: 3 },
      { name: 'Long', type: 'month', length: 20 },
    ];
    const moons = [{ name: 'Gull', cycle: 12, offset: 1 }];
    const current = { year: 2, month: 1, day: 6 };
    const { calendar, today } = readCalendar(
      calendarium({ months, moons, leapDays: [] }, { current }),
    );
    expect(phaseOf(calendar.moons[0], dayOf(calendar, today)).phase).toBe('new');
  });

  it('lets a periodic season last for its peak too', () => {
    const seasons = [
      { name: 'Winter', duration: 21, peak: 10 },
      { name: 'Summer', duration: 334.2425 },
    ];
    const current = { year: 1, month: 0, day: 1 };
    const imported = readCalendar(
      calendarium({}, { current, seasonal: { type: 'Periodic', seasons } }),
    );
    expect(imported.seasons.at(-1)).toMatchObject({ season: 'summer', month: 1, day: 1 });
  });

  it.each([
    calendarium(),
    { calendars: [calendarium()] },
    [calendarium()],
    calendarium({ firstWeekDay: 5, offset: 2 }),
  ])('has Thursday 29 February 2024 (%#)', (file) => {
    expect(datesOn(readCalendar(file), 1, 2)).toEqual(LEAP_DAY);
  });

  it.each([
    [[{ interval: 4 }], [28, 29]],
    [[{ interval: 4, ignore: true }], [29, 28]],
    [[{ interval: 4, exclusive: true }], [29, 28]],
  ])('reads the intervals %j with an offset', (interval, days) => {
    expect(
      lengths(
        readCalendar(calendarium({ leapDays: [{ timespan: 1, offset: 1, interval }] })),
        1,
        [8, 9],
      ),
    ).toEqual(days);
  });

  it('names the leap day of a festival', () => {
    const months = [
      { name: 'Sowing', type: 'month', length: 7 },
      { name: 'Bonfire', type: 'intercalary', length: 1 },
    ];
    const leapDays = [{ name: 'Moot', timespan: 1, interval: [{ interval: 4 }] }];
    const imported = readCalendar(
      calendarium({ months, leapDays }, { current: { year: 4, month: 1, day: 2 } }),
    );
    expect(datesOn(imported, -2, -1, 0, 1)).toEqual([
      'Sunday 7 Sowing 4',
      'Bonfire 4',
      'Moot 4',
      'Monday 1 Sowing 5',
    ]);
  });

  it('maps a season by its kind', () => {
    expect(readCalendar(calendarium()).seasons).toEqual([
      { name: 'Mud', season: 'autumn', month: 2, day: 1, guessed: false },
    ]);
  });
});
