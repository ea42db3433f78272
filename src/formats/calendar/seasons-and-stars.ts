import { z } from 'zod';
import { nameKey } from '../../base/fields';
import type { Month } from '../../model/calendar/calendar';
import { dayOf } from '../../model/calendar/dates';
import { everyYears, GREGORIAN_STEPS, type LeapStep } from '../../model/calendar/leap';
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

const festivalSchema = z.object({
  name: label,
  days: orElse(whole, 1),
  before: label,
  after: label,
  leapYearOnly: flag,
  countsForWeekdays: orElse(z.boolean(), true),
});

const leapSchema = z.object({
  rule: label,
  interval: orElse(whole, 0),
  offset: orElse(whole, 0),
  month: label,
  extraDays: orElse(whole, 1),
});

const fileSchema = z.object({
  name: label,
  translations: z.record(z.string(), z.object({ label })).catch({}),
  year: z
    .object({
      epoch: orElse(whole, 0),
      currentYear: orElse(whole, 1),
      startDay: orElse(whole, 0),
      prefix: label,
      suffix: label,
    })
    .prefault({}),
  leapYear: leapSchema.prefault({}),
  months: listOf(z.object({ name: label, days: whole })),
  weekdays: orElse(listOf(z.object({ name: label })), []),
  intercalary: orElse(listOf(festivalSchema), []),
  moons: z.unknown().optional(),
  seasons: z.unknown().optional(),
  variants: count,
  events: count,
});

const moonsSchema = listOf(
  z.object({
    name: label,
    cycleLength: orElse(number, NaN),
    firstNewMoon: z.object({ year: whole, month: whole, day: whole }),
  }),
);

const seasonsSchema = listOf(
  z.object({ name: label, icon: label, startMonth: whole, startDay: orElse(whole, 1) }),
);

const same = (a: string, b: string): boolean => nameKey(a) === nameKey(b);

function stepsOf(
  { rule, interval, offset }: z.infer<typeof leapSchema>,
  warnings: string[],
): LeapStep[] | undefined {
  if (rule === 'gregorian') return GREGORIAN_STEPS;
  if (rule === 'custom' && interval > 0) return everyYears(interval, offset);
  if (rule && rule !== 'none') warnOfLeapRule(rule, warnings);
  return undefined;
}

function festivalOf(festival: z.infer<typeof festivalSchema>, steps?: LeapStep[]): Month | [] {
  const { name, days, leapYearOnly } = festival;
  const kind = festival.countsForWeekdays ? 'weekdayFestival' : 'festival';
  if (!leapYearOnly) return { name, kind, days, leaps: [] };
  return steps ? { name, kind, days: 0, leaps: [{ days, steps }] } : [];
}

export function readSeasonsAndStars(json: unknown, warnings: string[]): ParsedCalendar {
  const file = needed(fileSchema, json);
  const { year, leapYear, intercalary, translations } = file;
  const steps = stepsOf(leapYear, warnings);
  const own = file.months.map(({ name, days }): Month => {
    const leaps =
      steps && same(name, leapYear.month) && leapYear.extraDays
        ? [{ days: leapYear.extraDays, steps }]
        : [];
    return { name, kind: 'month', days, leaps };
  });
  const festivals = (side: 'before' | 'after', { name }: Month): Month[] =>
    intercalary.filter((each) => same(each[side], name)).flatMap((each) => festivalOf(each, steps));
  const months = own.flatMap((month) => [
    ...festivals('before', month),
    month,
    ...festivals('after', month),
  ]);
  for (const { name, before, after } of intercalary) {
    if (!own.some((month) => same(month.name, after || before)))
      warnings.push(`${name || 'A festival'} is left out: its month is not in the file.`);
  }
  // Its months count from 1, and pass over the festivals.
  const ours = (month: number): number => months.indexOf(own[month - 1] as Month);

  const name = (translations.en ?? Object.values(translations)[0])?.label || file.name;
  const origin = { year: year.epoch, weekday: year.startDay };
  const weekdays = file.weekdays.map((weekday) => weekday.name);
  const frame = frameOf(
    { name, yearZero: true, months, weekdays, origin, weekRestarts: false },
    warnings,
  );
  const first = { year: year.currentYear, month: ours(1), day: 1 };
  const today = todayIn(frame, () => dayOf(frame, first), year.currentYear, warnings);

  const moons = (wanted(moonsSchema, file.moons, 'moons', warnings) ?? []).map(
    ({ name, cycleLength, firstNewMoon: date }) => ({
      name,
      cycle: cycleLength,
      newOn: dayNear(frame, { ...date, month: ours(date.month) }),
    }),
  );
  const seasons = (wanted(seasonsSchema, file.seasons, 'seasons', warnings) ?? []).map(
    ({ name, icon, startMonth, startDay }) => ({
      name,
      kind: icon,
      month: ours(startMonth),
      day: startDay,
    }),
  );
  warnings.push(
    'A Seasons & Stars file has no current day, so the first of its year is offered.',
    ...leftOut({ Variants: file.variants, Events: file.events }),
  );
  return { frame: { ...frame, era: year.suffix || year.prefix }, today, moons, seasons };
}
