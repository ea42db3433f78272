import { attempt, Refusal, refuse } from '../../base/refusal';
import { CALENDAR_LIMITS } from '../../model/calendar/bounds';
import {
  calendarSchema,
  moonSchema,
  type Calendar,
  type CalendarDate,
  type Moon,
} from '../../model/calendar/calendar';
import { dateOf, dayOf, monthsOfYear } from '../../model/calendar/dates';
import { modulo } from '../../model/calendar/leap';
import type { FileSeason } from './seasons';

/** What each tool's reader makes of its file. */
export interface ParsedCalendar {
  frame: Calendar;
  today: CalendarDate;
  moons: Moon[];
  seasons: FileSeason[];
}

type FrameParts = Omit<Calendar, 'moons' | 'seasons' | 'era'>;

/** A working calendar of just the months and weeks, by which a file's other dates are placed. */
export function frameOf(parts: FrameParts, warnings: string[]): Calendar {
  if (parts.months.length === 0) refuse('It has no months.');
  if (parts.weekdays.length === 0)
    warnings.push('The file has no weekdays, so a week of seven is used.');
  const names = parts.weekdays.length > 0 ? parts.weekdays : Array<string>(7).fill('');
  const result = calendarSchema.safeParse({
    ...parts,
    name: parts.name || 'Imported calendar',
    era: '',
    months: parts.months.map((month, index) => ({
      ...month,
      name: month.name || `Month ${index + 1}`,
    })),
    weekdays: names.map((name, index) => name || `Day ${index + 1}`),
    origin: { year: parts.origin.year, weekday: modulo(parts.origin.weekday, names.length) },
    moons: [],
    seasons: [{ season: 'spring', month: 0, day: 1 }],
  });
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const [part, index] = issue?.path ?? [];
  const month = part === 'months' && typeof index === 'number' && parts.months[index];
  const where = month
    ? `In ${month.name || `month ${index + 1}`}: `
    : part === 'origin'
      ? 'In the year: '
      : '';
  return refuse(where + (issue?.message ?? '').replace(/^Enter /, 'Waylog needs '));
}

/** The file's current date, or the nearest that can be told, with a warning. */
export function todayIn(
  frame: Calendar,
  find: () => number,
  year: number,
  warnings: string[],
): CalendarDate {
  const found = attempt(find);
  if (!(found instanceof Refusal)) return dateOf(frame, found);
  warnings.push(
    'The file has no current date that exists in its calendar. Say which date is today.',
  );
  const months = attempt(() => monthsOfYear(frame, year));
  return dateOf(frame, months instanceof Refusal ? 0 : (months[0]?.first ?? 0));
}

/** The day number of a date that may overrun its month, as a 29 February does in most years. */
export function dayNear(frame: Calendar, date: CalendarDate): number {
  const day = attempt(() => dayOf(frame, date));
  if (!(day instanceof Refusal)) return day;
  const span = attempt(() => monthsOfYear(frame, date.year)[date.month]);
  return span instanceof Refusal || !span ? NaN : span.first + date.day - 1;
}

export function warnOfLeapRule(rule: string, warnings: string[]): void {
  warnings.push(`The leap rule "${rule}" is not known, so no year is a leap year.`);
}

export function usableMoons(moons: Moon[], warnings: string[]): Moon[] {
  if (moons.length > CALENDAR_LIMITS.moons)
    warnings.push(`Only the first ${CALENDAR_LIMITS.moons} moons are imported.`);
  return moons.slice(0, CALENDAR_LIMITS.moons).flatMap((moon, index) => {
    const name = moon.name || `Moon ${index + 1}`;
    const result = moonSchema.safeParse({ ...moon, name });
    if (!result.success)
      warnings.push(`The moon ${name} is left out: its cycle could not be read.`);
    return result.data ?? [];
  });
}

/** The name of the era that today lies in. Waylog keeps one, and never restarts the years. */
export function eraOn(
  today: number,
  eras: { name: string; from: number; altersYears: boolean }[],
  warnings: string[],
): string {
  const era = eras
    .filter(({ from }) => from <= today)
    .reduce<(typeof eras)[number] | undefined>(
      (latest, next) => (latest && latest.from > next.from ? latest : next),
      undefined,
    );
  if (eras.length > (era ? 1 : 0))
    warnings.push(
      `Only the present era${era?.name ? `, ${era.name},` : ''} is kept (the file has ${eras.length}).`,
    );
  if (eras.some(({ altersYears }) => altersYears))
    warnings.push(
      'An era cuts a year short or restarts the count of years. Waylog counts straight on, so check the year and the weekday.',
    );
  return era?.name ?? '';
}
