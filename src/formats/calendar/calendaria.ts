import { z } from 'zod';
import { refuse } from '../../base/refusal';
import type { Calendar, Month } from '../../model/calendar/calendar';
import { dateOf, dayOf } from '../../model/calendar/dates';
import { everyYears, type LeapStep } from '../../model/calendar/leap';
import { dayNear, eraOn, frameOf, todayIn, warnOfLeapRule, type ParsedCalendar } from './frame';
import { count, label, leftOut, needed, number, orElse, valuesOf, wanted, whole } from './loose';
import { patternSteps } from './pattern';
import { periodicSeasons, type FileSeason } from './seasons';

const unsaid = orElse(whole, NaN);

/** `dayOfMonth` counts from 0. Older files have only `day`, which counts from 1. */
const dateSchema = z
  .object({ year: whole, month: whole, dayOfMonth: unsaid, day: orElse(whole, 1) })
  .transform(({ year, month, dayOfMonth, day }) => ({ year, month, day: dayOfMonth + 1 || day }));

const fileSchema = z.object({
  name: label,
  years: z
    .object({
      yearZero: orElse(whole, 0),
      firstWeekday: orElse(whole, 0),
      leapYear: z.object({ leapStart: whole, leapInterval: whole }).nullish(),
      names: count,
    })
    .prefault({}),
  leapYearConfig: z
    .object({ rule: label, interval: orElse(whole, 0), start: orElse(whole, 0), pattern: label })
    .nullish(),
  months: z.object({
    values: valuesOf(
      z.object({
        name: label,
        days: whole,
        leapDays: unsaid,
        type: label,
        startingWeekday: unsaid,
      }),
    ),
  }),
  days: z.object({ values: valuesOf(z.object({ name: label })) }).nullish(),
  festivals: orElse(
    valuesOf(z.object({ name: label, countsForWeekday: z.boolean().catch(true) })),
    [],
  ),
  currentDate: dateSchema.optional().catch(undefined),
  moons: z.unknown().optional(),
  seasons: z.unknown().optional(),
  eras: z.unknown().optional(),
  cycles: count,
});

const moonsSchema = valuesOf(
  z.object({
    name: label,
    cycleLength: orElse(number, NaN),
    cycleDayAdjust: orElse(number, 0),
    referencePhase: orElse(whole, 0),
    phases: count,
    referenceDate: dateSchema,
  }),
);

const seasonsSchema = z.object({
  type: label,
  offset: orElse(number, 0),
  values: valuesOf(
    z.object({
      name: label,
      seasonalType: label,
      monthStart: unsaid,
      dayStart: orElse(whole, 0),
      duration: orElse(number, 0),
    }),
  ),
});

const erasSchema = valuesOf(z.object({ name: label, abbreviation: label, startYear: whole }));

function stepsOf(
  { leapYearConfig: config, years }: z.infer<typeof fileSchema>,
  warnings: string[],
): LeapStep[] | undefined {
  const { rule = '', interval = 0, start = 0, pattern = '' } = config ?? {};
  if (rule === 'gregorian' || rule === 'custom')
    return patternSteps(rule === 'custom' ? pattern : '400,!100,4', start, '');
  if (rule === 'simple' && interval > 0) return everyYears(interval, start);
  if (rule && rule !== 'none') warnOfLeapRule(rule, warnings);
  return years.leapYear
    ? everyYears(years.leapYear.leapInterval, years.leapYear.leapStart)
    : undefined;
}

function seasonsOf(json: unknown, frame: Calendar, year: number, warnings: string[]): FileSeason[] {
  const { type, offset = 0, values = [] } = wanted(seasonsSchema, json, 'seasons', warnings) ?? {};
  const seasons = values.map((season) => ({
    ...season,
    kind: season.seasonalType,
    days: season.duration,
  }));
  const first = dayNear(frame, { year, month: 0, day: 1 });
  if (type === 'periodic') return periodicSeasons(frame, year, first + offset, seasons, warnings);
  // Without a month, a start is a day of the year, from 0.
  return seasons.map(({ monthStart, dayStart, ...season }) => ({
    ...season,
    ...(monthStart >= 0
      ? { month: monthStart, day: Math.max(1, dayStart) }
      : dateOf(frame, first + dayStart)),
  }));
}

export function readCalendaria(json: unknown, warnings: string[]): ParsedCalendar {
  const file = needed(fileSchema, json);
  const { name, years, currentDate: now } = file;
  const steps = stepsOf(file, warnings);
  const months = file.months.values.map(({ name, type, days, leapDays }): Month => {
    const leaps = steps?.length && leapDays - days ? [{ days: leapDays - days, steps }] : [];
    return { name, kind: type === 'intercalary' ? 'festival' : 'month', days, leaps };
  });
  const starts = new Set(
    file.months.values.flatMap((month) =>
      month.type === 'intercalary' ? [] : month.startingWeekday,
    ),
  );
  const [start = NaN] = starts;
  const weekRestarts = starts.size === 1 && start >= 0;
  if (starts.size > 1)
    warnings.push('Some months start on a weekday of their own. Waylog runs the week straight on.');
  if (file.festivals.some(({ countsForWeekday }) => !countsForWeekday))
    warnings.push(
      'Some festivals within a month use no weekday. In Waylog they do, so check today’s weekday.',
    );

  const origin = { year: years.yearZero, weekday: weekRestarts ? start : years.firstWeekday };
  const weekdays = (file.days?.values ?? []).map((weekday) => weekday.name);
  const frame = frameOf({ name, yearZero: true, months, weekdays, origin, weekRestarts }, warnings);
  const today = todayIn(
    frame,
    () => dayOf(frame, now ?? refuse('No date.')),
    now?.year ?? years.yearZero,
    warnings,
  );

  const moons = (wanted(moonsSchema, file.moons, 'moons', warnings) ?? []).map((moon) => {
    const age = (moon.cycleLength * moon.referencePhase) / (moon.phases || 8) + moon.cycleDayAdjust;
    return {
      name: moon.name,
      cycle: moon.cycleLength,
      newOn: dayNear(frame, moon.referenceDate) - age,
    };
  });
  const eras = (wanted(erasSchema, file.eras, 'eras', warnings) ?? []).map((era) => ({
    name: era.abbreviation || era.name,
    from: era.startYear,
    altersYears: false,
  }));
  const era = eraOn(today.year, eras, warnings);
  const seasons = seasonsOf(file.seasons, frame, today.year, warnings);
  warnings.push(
    ...leftOut({
      Festivals: file.festivals.length,
      'Named cycles': file.cycles,
      'Names of years': years.names,
    }),
  );
  return { frame: { ...frame, era }, today, moons, seasons };
}
