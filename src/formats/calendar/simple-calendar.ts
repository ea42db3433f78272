import { z } from 'zod';
import { refuse } from '../../base/refusal';
import type { Calendar, Month, Moon } from '../../model/calendar/calendar';
import { dayOf } from '../../model/calendar/dates';
import { everyYears, GREGORIAN_STEPS, modulo, type LeapStep } from '../../model/calendar/leap';
import { dayNear, frameOf, todayIn, warnOfLeapRule, type ParsedCalendar } from './frame';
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

const monthSchema = z.object({
  name: label,
  numberOfDays: whole,
  numberOfLeapYearDays: orElse(whole, NaN),
  numericRepresentationOffset: orElse(whole, 0),
  intercalary: flag,
  intercalaryInclude: flag,
  /** Counts from 1; 0 here stands for none. */
  startingWeekday: orElse(whole, 0),
});

const leapYearSchema = z.object({
  rule: label,
  customMod: orElse(whole, 0),
  startingYear: orElse(whole, 0),
});

const fileSchema = z.object({
  name: label,
  currentDate: z.object({ year: whole, month: whole, day: whole }).optional().catch(undefined),
  year: z
    .object({
      numericRepresentation: orElse(whole, 1),
      prefix: label,
      postfix: label,
      firstWeekday: orElse(whole, 0),
      yearZero: orElse(whole, 0),
      yearNames: count,
    })
    .prefault({}),
  months: listOf(monthSchema),
  weekdays: orElse(listOf(z.object({ name: label })), []),
  leapYear: leapYearSchema.prefault({}),
  moons: z.unknown().optional(),
  seasons: z.unknown().optional(),
});

const moonSchema = z.object({
  name: label,
  cycleLength: orElse(number, NaN),
  cycleDayAdjust: orElse(number, 0),
  firstNewMoon: z
    .object({
      yearReset: label,
      yearX: orElse(whole, 0),
      year: orElse(whole, 0),
      month: orElse(whole, 0),
      day: orElse(whole, 0),
    })
    .prefault({}),
});

const seasonsSchema = listOf(
  z.object({ name: label, icon: label, startingMonth: whole, startingDay: whole }),
);

function stepsOf(
  { rule, customMod, startingYear }: z.infer<typeof leapYearSchema>,
  warnings: string[],
): LeapStep[] | undefined {
  const known = rule.toLowerCase() || 'none';
  if (known === 'gregorian')
    return GREGORIAN_STEPS.map((step) => ({ ...step, from: startingYear }));
  if (known === 'custom')
    return customMod === 0 ? undefined : everyYears(Math.abs(customMod), startingYear);
  if (known !== 'none') warnOfLeapRule(rule, warnings);
  return undefined;
}

/** Without a leap rule the leap lengths are whatever was last typed, and mean nothing. */
function monthOf(month: z.infer<typeof monthSchema>, steps: LeapStep[] | undefined): Month {
  const days = month.numberOfLeapYearDays - month.numberOfDays;
  const festival = month.intercalaryInclude ? 'weekdayFestival' : 'festival';
  return {
    name: month.name,
    kind: month.intercalary ? festival : 'month',
    days: month.numberOfDays,
    leaps: steps && days ? [{ days, steps }] : [],
  };
}

/** A moon that is set back every few years is taken from the last time that it was. */
function resetYear(
  { firstNewMoon: first }: z.infer<typeof moonSchema>,
  steps: LeapStep[] | undefined,
  year: number,
): number | undefined {
  const leap = steps?.at(-1);
  if (first.yearReset === 'leap-year' && leap) return year - modulo(year - leap.from, leap.every);
  return first.yearReset === 'x-years' && first.yearX > 0
    ? year - modulo(year, first.yearX)
    : undefined;
}

export function readSimpleCalendar(json: unknown, warnings: string[]): ParsedCalendar {
  const file = needed(fileSchema, json);
  const { name, currentDate: now, year } = file;
  const steps = stepsOf(file.leapYear, warnings);
  const all = file.months.map((month) => monthOf(month, steps));
  const months = all.filter(({ days, leaps }) => days !== 0 || leaps.length > 0);
  for (const month of all)
    if (!months.includes(month))
      warnings.push(`${month.name || 'A month'} is left out: it has no days in any year.`);
  const ours = (index: number): number => months.findIndex((month) => month === all[index]);

  const starts = new Set(
    file.months.filter((month) => !month.intercalary).map((month) => month.startingWeekday),
  );
  const [start = 0] = starts;
  const weekRestarts = starts.size === 1 && start > 0;
  if (starts.size > 1)
    warnings.push('Some months start on a weekday of their own. Waylog runs the week straight on.');
  if (file.months.some((month) => month.numericRepresentationOffset))
    warnings.push('Some months do not number their days from 1. Waylog does.');

  const origin = { year: year.yearZero, weekday: weekRestarts ? start - 1 : year.firstWeekday };
  const weekdays = file.weekdays.map((weekday) => weekday.name);
  const frame: Calendar = {
    ...frameOf({ name, yearZero: true, months, weekdays, origin, weekRestarts }, warnings),
    era: year.postfix || year.prefix,
  };
  if (year.prefix)
    warnings.push(
      `"${year.prefix}" stands before the year in the file. Waylog writes one era name, after the year.`,
    );
  const findToday = (): number =>
    now
      ? dayOf(frame, { year: now.year, month: ours(now.month), day: now.day + 1 })
      : refuse('No date.');
  const today = todayIn(frame, findToday, now?.year ?? year.numericRepresentation, warnings);

  const moons = (wanted(listOf(moonSchema), file.moons, 'moons', warnings) ?? []).map(
    (moon): Moon => {
      const first = moon.firstNewMoon;
      const reset = resetYear(moon, steps, today.year);
      if (reset !== undefined)
        warnings.push(
          `The moon ${moon.name} is set back every few years. Waylog runs it on from ${reset}, so it may differ by a day or so.`,
        );
      const day = dayNear(frame, {
        year: reset ?? first.year,
        month: ours(Math.max(0, first.month)),
        day: first.day + 1,
      });
      // There a moon is new for the day that follows this moment; here, for the day around it.
      return { name: moon.name, cycle: moon.cycleLength, newOn: day - moon.cycleDayAdjust + 0.5 };
    },
  );

  const seasons = (wanted(seasonsSchema, file.seasons, 'seasons', warnings) ?? []).map(
    (season) => ({
      name: season.name,
      kind: season.icon,
      month: ours(season.startingMonth),
      day: season.startingDay + 1,
    }),
  );
  warnings.push(...leftOut({ 'Names of years': year.yearNames }));
  return { frame, today, moons, seasons };
}
