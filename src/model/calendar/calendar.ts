import { z } from 'zod';
import { nameField, wholeField } from '../../base/fields';
import { LIMITS } from '../../base/limits';
import { CALENDAR_LIMITS as MOST, yearField } from './bounds';
import { leapSchema } from './leap';

export const SEASONS = ['spring', 'summer', 'autumn', 'winter'] as const;
const seasonSchema = z.enum(SEASONS, 'Choose spring, summer, autumn or winter.');

const monthField = wholeField(0, MOST.months - 1);
const dayField = wholeField(1, MOST.yearDays);

/**
 * `month` is an index into the calendar's months, festivals included; `day` counts from 1. Only a
 * calendar can say whether the date exists, so `dayOf` does.
 */
export const calendarDateSchema = z.object({ year: z.int(), month: z.int(), day: z.int() });

const monthSchema = z.object({
  name: nameField,
  /** Both kinds of festival are known by name; a plain `festival` lies outside the week. */
  kind: z.enum(['month', 'festival', 'weekdayFestival']),
  /** 0 for one that exists only in leap years. */
  days: wholeField(0, MOST.monthDays),
  leaps: z
    .array(leapSchema)
    .max(MOST.leaps, `A calendar can have at most ${MOST.leaps} leap rules.`),
});

const cycleMessage = `Enter a number of days from 1 to ${MOST.moonCycle}.`;
export const moonSchema = z.object({
  name: nameField,
  cycle: z.number(cycleMessage).min(1, cycleMessage).max(MOST.moonCycle, cycleMessage),
  /** The calendar's day number, fraction and all, of any one new moon. */
  newOn: z
    .number('Enter a number of days.')
    .min(-MOST.day, 'That new moon is too long ago.')
    .max(MOST.day, 'That new moon is too far off.'),
});

const seasonStartSchema = z.object({ season: seasonSchema, month: monthField, day: dayField });

function listOf<T extends z.ZodType>(item: T, most: number, what: string): z.ZodArray<T> {
  return z
    .array(item, `A calendar needs a list of ${what}.`)
    .max(most, `A calendar can have at most ${most} ${what}.`);
}

const partsSchema = z.object({
  name: nameField,
  /** Written after the year; may be empty. */
  era: z
    .string()
    .trim()
    .max(LIMITS.nameLength, `An era's name can have at most ${LIMITS.nameLength} characters.`),
  yearZero: z.boolean(),
  months: listOf(monthSchema, MOST.months, 'months and festivals').min(1, 'Add a month.'),
  weekdays: listOf(nameField, MOST.weekdays, 'weekdays').min(1, 'Add a weekday.'),
  /** Day number 0 is the first day of this year, whose first weekday is this one. */
  origin: z.object({ year: yearField, weekday: wholeField(0, MOST.weekdays - 1) }),
  /** Every month starts on the origin's weekday, whatever the last one ended on. */
  weekRestarts: z.boolean(),
  moons: listOf(moonSchema, MOST.moons, 'moons'),
  seasons: listOf(seasonStartSchema, MOST.seasons, 'seasons').min(1, 'Add a season.'),
});

/** Treat a calendar as immutable: the engine caches its tables by identity. */
export type Calendar = z.infer<typeof partsSchema>;
export type CalendarDate = z.infer<typeof calendarDateSchema>;
export type Month = z.infer<typeof monthSchema>;
export type Moon = z.infer<typeof moonSchema>;
export type Season = z.infer<typeof seasonSchema>;
export type SeasonStart = z.infer<typeof seasonStartSchema>;

export function fewestDays(month: Month): number {
  return month.leaps.reduce((days, leap) => days + Math.min(0, leap.days), month.days);
}

export function mostDays(month: Month): number {
  return month.leaps.reduce((days, leap) => days + Math.max(0, leap.days), month.days);
}

export function sumOver(months: Month[], count: (month: Month) => number): number {
  return months.reduce((sum, month) => sum + count(month), 0);
}

export const calendarSchema = partsSchema.superRefine((calendar, context) => {
  const { months, origin, seasons } = calendar;
  const fault = (message: string, ...path: (string | number)[]): void =>
    context.addIssue({ code: 'custom', message, path });

  months.forEach((month, index) => {
    if (fewestDays(month) < 0)
      fault(`Leap rules take more days from ${month.name} than it has.`, 'months', index, 'days');
    else if (mostDays(month) === 0)
      fault(`Give ${month.name} a day or a leap rule.`, 'months', index, 'days');
  });
  if (sumOver(months, fewestDays) < 1) fault('Every year needs at least one day.', 'months');
  if (sumOver(months, mostDays) > MOST.yearDays)
    fault(`A year can have at most ${MOST.yearDays} days.`, 'months');
  if (sumOver(months, (month) => month.leaps.length) > MOST.leaps)
    fault(`A calendar can have at most ${MOST.leaps} leap rules.`, 'months');
  if (origin.year === 0 && !calendar.yearZero)
    fault('This calendar has no year 0.', 'origin', 'year');
  if (origin.weekday >= calendar.weekdays.length)
    fault('Choose one of the weekdays.', 'origin', 'weekday');

  seasons.forEach((start, index) => {
    const month = months[start.month];
    if (!month) fault('Choose one of the months.', 'seasons', index, 'month');
    else if (start.day > mostDays(month))
      fault(`${month.name} has no day ${start.day}.`, 'seasons', index, 'day');
    else if (
      seasons
        .slice(0, index)
        .some((other) => other.month === start.month && other.day === start.day)
    )
      fault('Another season starts on that day.', 'seasons', index, 'day');
  });
});
