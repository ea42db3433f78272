import { counted } from '../../base/phrases';
import { refuse } from '../../base/refusal';
import { CALENDAR_LIMITS, yearField } from './bounds';
import type { Calendar, CalendarDate } from './calendar';
import { modulo } from './leap';
import { countOfYear, yearOfCount, yearsOf, type MonthSpan } from './years';

/** Every month and festival of a year, in order; one that the year lacks has 0 days. */
export function monthsOfYear(calendar: Calendar, year: number): MonthSpan[] {
  if (!yearField.safeParse(year).success)
    refuse(
      `Enter the year as a whole number, up to ${CALENDAR_LIMITS.year} either side of zero.`,
      'year',
    );
  if (year === 0 && !calendar.yearZero) refuse('This calendar has no year 0.', 'year');
  return yearsOf(calendar).months(countOfYear(calendar, year));
}

export function dayOf(calendar: Calendar, { year, month, day }: CalendarDate): number {
  const span = monthsOfYear(calendar, year)[month] ?? refuse('Choose one of the months.', 'month');
  const { name } = span.month;
  if (span.days === 0) refuse(`There is no ${name} in ${year}.`, 'month');
  if (!Number.isInteger(day) || day < 1) refuse(`Enter a day from 1 to ${span.days}.`, 'day');
  if (day > span.days) refuse(`${name} ${year} has only ${counted(span.days, 'day')}.`, 'day');
  return span.first + day - 1;
}

/** The year that a day lies in, that year's months, and the one of them that holds the day. */
export function locate(
  calendar: Calendar,
  day: number,
): { year: number; months: MonthSpan[]; span: MonthSpan } {
  if (!Number.isInteger(day) || Math.abs(day) > 1e14) refuse('That day lies beyond the calendar.');
  const years = yearsOf(calendar);
  const count = years.containing(day);
  const months = years.months(count);
  const span = months.find(({ first, days }) => day < first + days);
  if (!span) throw new Error(`Day ${day} is not in the year found for it`);
  return { year: yearOfCount(calendar, count), months, span };
}

export function dateOf(calendar: Calendar, day: number): CalendarDate {
  const { year, span } = locate(calendar, day);
  return { year, month: span.index, day: day - span.first + 1 };
}

/** The index of the weekday of a day in the month, or null on a festival outside the week. */
export function weekdayIn(calendar: Calendar, span: MonthSpan, day: number): number | null {
  if (span.month.kind === 'festival') return null;
  const passed = (calendar.weekRestarts ? 0 : span.weekdaysBefore) + day - span.first;
  return modulo(calendar.origin.weekday + passed, calendar.weekdays.length);
}

export function weekdayOf(calendar: Calendar, day: number): number | null {
  return weekdayIn(calendar, locate(calendar, day).span, day);
}

/** The same calendar, its weeks turned so that a day (or the next in the week) has this weekday. */
export function withWeekday(calendar: Calendar, day: number, weekday: number): Calendar {
  const { span } = locate(calendar, day);
  const present =
    weekdayIn(calendar, span, day) ??
    calendar.origin.weekday + (calendar.weekRestarts ? 0 : span.weekdaysBefore);
  const turned = modulo(calendar.origin.weekday + weekday - present, calendar.weekdays.length);
  return { ...calendar, origin: { ...calendar.origin, weekday: turned } };
}

/** "2 June", "Midwinter", or "Lantern Nights, day 2". */
export function dayName({ month, first, days }: MonthSpan, day: number): string {
  const number = day - first + 1;
  if (month.kind === 'month') return `${number} ${month.name}`;
  return days === 1 ? month.name : `${month.name}, day ${number}`;
}

export function yearName(calendar: Calendar, year: number): string {
  return `${year} ${calendar.era}`.trimEnd();
}
