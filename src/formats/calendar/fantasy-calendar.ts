import { z } from 'zod';
import { attempt, Refusal, refuse } from '../../base/refusal';
import { dayOf } from '../../model/calendar/dates';
import { everyYears, modulo, type LeapStep } from '../../model/calendar/leap';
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
import { patternSteps } from './pattern';
import { periodicSeasons } from './seasons';
import { dayOfTimespan, monthsOf } from './timespans';

const recurring = z.object({
  name: label,
  interval: orElse(z.union([z.string(), z.number().transform(String)]), '1'),
  offset: orElse(whole, 0),
  cyclic_interval: flag,
});

const fileSchema = z.object({
  name: label,
  static_data: z.object({
    year_data: z.object({
      first_day: orElse(whole, 1),
      overflow: flag,
      global_week: orElse(listOf(label), []),
      timespans: listOf(recurring.extend({ type: label, length: whole, week: count })),
      leap_days: orElse(
        listOf(
          recurring.extend({
            timespan: whole,
            intercalary: flag,
            adds_week_day: flag,
            day: orElse(whole, 0),
          }),
        ),
        [],
      ),
    }),
    settings: z.object({ year_zero_exists: flag }).nullish(),
    moons: z.unknown().optional(),
    seasons: z.unknown().optional(),
    eras: z.unknown().optional(),
    cycles: z.object({ data: count }).optional().catch(undefined),
    clock: z.object({ enabled: flag }).optional().catch(undefined),
  }),
  dynamic_data: z
    .object({ year: whole, timespan: whole, day: whole, epoch: orElse(whole, NaN) })
    .optional()
    .catch(undefined),
  events: count,
});

const moonsSchema = listOf(
  z.object({
    name: label,
    cycle: orElse(number, NaN),
    shift: orElse(number, 0),
    custom_phase: flag,
    hidden: flag,
  }),
);

const seasonsSchema = z.object({
  data: orElse(
    listOf(
      z.object({
        name: label,
        timespan: orElse(whole, -1),
        day: orElse(whole, 1),
        transition_length: orElse(number, 0),
        duration: orElse(number, 0),
      }),
    ),
    [],
  ),
  locations: count,
  global_settings: z.object({ season_offset: orElse(number, 0), periodic_seasons: flag }).nullish(),
});

const erasSchema = listOf(
  z.object({
    name: label,
    date: z.object({ year: whole, timespan: whole, day: whole }),
    settings: z.object({ starting_era: flag, ends_year: flag, restart: flag }).optional(),
  }),
);

/** A cyclic interval lists years of a cycle whose length is the offset. */
function stepsOf({
  name,
  interval,
  offset,
  cyclic_interval,
}: z.infer<typeof recurring>): LeapStep[] {
  const steps = patternSteps(interval, offset, name);
  return cyclic_interval
    ? steps.reverse().flatMap(({ every }) => everyYears(offset, every))
    : steps;
}

/** In a month that is itself a leap month, a leap day counts that month's comings and not the years. */
function inYears(
  steps: LeapStep[],
  span: z.infer<typeof recurring> | undefined,
  yearZero: boolean,
): LeapStep[] {
  const interval = Number(span?.interval);
  if (!span || !(interval > 1)) return steps;
  const first = modulo(span.offset, interval);
  const zeroth = yearZero || first === 0 ? first : first - interval;
  return steps.map(({ every, from, skip }) => ({
    every: every * interval,
    from: zeroth + from * interval,
    skip,
  }));
}

export function readFantasyCalendar(json: unknown, warnings: string[]): ParsedCalendar {
  const { name, static_data: data, dynamic_data: now, events } = needed(fileSchema, json);
  const { timespans, leap_days, global_week, first_day, overflow } = data.year_data;
  const yearZero = data.settings?.year_zero_exists ?? false;
  const { months, places } = monthsOf(
    timespans.map((span) => ({
      ...span,
      steps: Number(span.interval) <= 1 ? undefined : stepsOf(span),
      ownWeek: span.week > 0,
    })),
    leap_days.map((leap) => ({
      ...leap,
      after: leap.day,
      steps: inYears(stepsOf(leap), timespans[leap.timespan], yearZero),
    })),
    warnings,
  );
  for (const leap of leap_days) {
    if (leap.adds_week_day)
      warnings.push(
        `${leap.name || 'A leap day'} adds a day to the week; the week keeps its length.`,
      );
  }
  const origin = { year: yearZero ? 0 : 1, weekday: overflow ? first_day - 1 : 0 };
  const frame = frameOf(
    { name, yearZero, months, weekdays: global_week, origin, weekRestarts: !overflow },
    warnings,
  );
  const dayIn = (date: { year: number; timespan: number; day: number }): number =>
    dayOfTimespan(frame, places, { ...date, month: date.timespan });

  const today = todayIn(frame, () => dayIn(now ?? refuse('No date.')), now?.year ?? 1, warnings);
  const drift = (now?.epoch ?? NaN) - dayOf(frame, today);
  if (drift)
    warnings.push(
      `The file counts today as day ${now?.epoch}, and Waylog as day ${dayOf(frame, today)}. Check the weekday and the moons.`,
    );

  const moons = (wanted(moonsSchema, data.moons, 'moons', warnings) ?? []).flatMap((moon) => {
    if (!moon.hidden && !moon.custom_phase)
      return { name: moon.name, cycle: moon.cycle, newOn: moon.shift };
    warnings.push(
      `The moon ${moon.name} is left out: ${moon.hidden ? 'it is hidden from players' : 'it has phases of its own'}.`,
    );
    return [];
  });

  const climate = wanted(seasonsSchema, data.seasons, 'seasons', warnings);
  const listed = climate?.data ?? [];
  const periodic =
    climate?.global_settings?.periodic_seasons || listed.every(({ timespan }) => timespan < 0);
  const seasons = periodic
    ? periodicSeasons(
        frame,
        today.year,
        climate?.global_settings?.season_offset ?? 0,
        listed.map((season) => ({
          name: season.name,
          days: season.transition_length + season.duration,
        })),
        warnings,
      )
    : listed.map((season) => ({
        name: season.name,
        month: places[season.timespan]?.own ?? -1,
        day: season.day,
      }));

  const eras = (wanted(erasSchema, data.eras, 'eras', warnings) ?? []).map(
    ({ name, date, settings }) => {
      const from = settings?.starting_era ? -Infinity : attempt(() => dayIn(date));
      return {
        name,
        from: from instanceof Refusal ? NaN : from,
        altersYears: Boolean(settings?.ends_year || settings?.restart),
      };
    },
  );
  const era = eraOn(dayOf(frame, today), eras, warnings);

  warnings.push(
    ...leftOut({
      Events: events,
      'Named cycles': data.cycles?.data ?? 0,
      'Weather locations': climate?.locations ?? 0,
    }),
  );
  if (data.clock?.enabled) warnings.push('The clock is not imported: Waylog counts whole days.');
  return { frame: { ...frame, era }, today, moons, seasons };
}
