import { z } from 'zod';
import { attempt, Refusal, refuse } from '../../base/refusal';
import { dayOf, locate } from '../../model/calendar/dates';
import { everyYears, type LeapStep } from '../../model/calendar/leap';
import { eraOn, frameOf, todayIn, type ParsedCalendar } from './frame';
import {
  count,
  flag,
  label,
  leftOut,
  listOf,
  needed,
  number,
  orElse,
  wanted,
  whole,
} from './loose';
import { periodicSeasons } from './seasons';
import { dayOfTimespan, monthsOf } from './timespans';

const dateSchema = z.object({ year: whole, month: whole, day: whole }).optional().catch(undefined);

const leapDaySchema = z.object({
  name: label,
  timespan: whole,
  intercalary: flag,
  after: orElse(whole, 0),
  offset: orElse(whole, 0),
  interval: listOf(z.object({ interval: whole, exclusive: flag, ignore: flag })),
});

const fileSchema = z.object({
  name: label,
  current: dateSchema,
  static: z.object({
    firstWeekDay: orElse(whole, 0),
    offset: orElse(whole, 0),
    overflow: flag,
    weekdays: orElse(listOf(z.object({ name: label })), []),
    months: listOf(
      z.object({
        name: label,
        type: label,
        length: whole,
        interval: orElse(whole, 1),
        offset: orElse(whole, 0),
        week: count,
      }),
    ),
    leapDays: orElse(listOf(leapDaySchema), []),
    moons: z.unknown().optional(),
    eras: z.unknown().optional(),
    seasonal: z.unknown().optional(),
    years: count,
  }),
  seasonal: z.unknown().optional(),
  locations: z.object({ locations: count }).optional().catch(undefined),
  events: count,
});

const moonsSchema = listOf(
  z.object({ name: label, cycle: orElse(number, NaN), offset: orElse(number, 0) }),
);

const seasonsSchema = z.object({
  type: label,
  offset: orElse(number, 0),
  seasons: listOf(
    z.object({
      name: label,
      kind: label,
      month: orElse(whole, -1),
      day: orElse(whole, 1),
      duration: orElse(number, 0),
      peak: orElse(number, 0),
    }),
  ),
});

const erasSchema = listOf(
  z.object({ name: label, date: dateSchema, isStartingEra: flag, endsYear: flag, restart: flag }),
);

/** The longest interval that fits a year decides it. If the shortest excludes, all others leap. */
function stepsOf({ interval, offset }: z.infer<typeof leapDaySchema>): LeapStep[] {
  const steps = interval
    .map((term) => ({ every: term.interval, from: term.ignore ? 0 : offset, skip: term.exclusive }))
    .sort((a, b) => b.every - a.every);
  return steps.at(-1)?.skip ? [...steps, ...everyYears(1)] : steps;
}

export function readCalendarium(json: unknown, warnings: string[]): ParsedCalendar {
  const file = needed(fileSchema, json);
  const { name, current, static: data } = file;
  const { months, places } = monthsOf(
    data.months.map((span) => ({
      ...span,
      steps: span.interval > 1 ? everyYears(span.interval, span.offset) : undefined,
      ownWeek: span.week > 0,
    })),
    data.leapDays.map((leap) => ({ ...leap, after: leap.after || Infinity, steps: stepsOf(leap) })),
    warnings,
  );
  const origin = { year: 1, weekday: data.overflow ? data.firstWeekDay + data.offset : 0 };
  const weekdays = data.weekdays.map((weekday) => weekday.name);
  const frame = frameOf(
    { name, yearZero: current?.year === 0, months, weekdays, origin, weekRestarts: !data.overflow },
    warnings,
  );
  const dayIn = (date: typeof current): number =>
    dayOfTimespan(frame, places, date ?? refuse('No date.'));
  const today = todayIn(frame, () => dayIn(current), current?.year ?? 1, warnings);

  // Its moons count the days that the week does, from the first of year 1.
  const { span } = locate(frame, dayOf(frame, today));
  const uncounted = span.first - span.weekdaysBefore;
  const moons = (wanted(moonsSchema, data.moons, 'moons', warnings) ?? []).map((moon) => ({
    name: moon.name,
    cycle: moon.cycle,
    newOn: moon.offset + uncounted,
  }));
  if (moons.length > 0 && months.some(({ kind }) => kind === 'festival'))
    warnings.push(
      'Calendarium’s moons stand still on intercalary days. Waylog runs them on from today’s phase.',
    );

  const climate = wanted(seasonsSchema, file.seasonal ?? data.seasonal, 'seasons', warnings);
  const listed = climate?.seasons ?? [];
  const seasons =
    climate?.type.toLowerCase() === 'periodic'
      ? periodicSeasons(
          frame,
          today.year,
          climate.offset,
          listed.map((season) => ({ ...season, days: season.duration + season.peak })),
          warnings,
        )
      : listed.map((season) => ({ ...season, month: places[season.month]?.own ?? -1 }));

  const eras = (wanted(erasSchema, data.eras, 'eras', warnings) ?? []).map((era) => {
    const from = era.isStartingEra ? -Infinity : attempt(() => dayIn(era.date));
    return {
      name: era.name,
      from: from instanceof Refusal ? NaN : from,
      altersYears: era.endsYear || era.restart,
    };
  });
  const era = eraOn(dayOf(frame, today), eras, warnings);

  warnings.push(
    ...leftOut({
      Events: file.events,
      'Names of years': data.years,
      'Weather locations': file.locations?.locations ?? 0,
    }),
  );
  return { frame: { ...frame, era }, today, moons, seasons };
}
