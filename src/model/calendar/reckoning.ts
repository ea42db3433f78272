import { z } from 'zod';
import { attempt, Refusal, refuse } from '../../base/refusal';
import { dayNumberField } from './bounds';
import { calendarSchema, type Calendar, type CalendarDate, type Season } from './calendar';
import { dateOf, dayName, dayOf, locate, weekdayOf, yearName } from './dates';
import { phaseOf, type MoonPhase } from './moons';
import { seasonOf } from './seasons';

/** A campaign's day number plus `shift` is the calendar's, so a new calendar renumbers nothing. */
export const reckoningSchema = z.object({ calendar: calendarSchema, shift: dayNumberField });

export type Reckoning = z.infer<typeof reckoningSchema>;

/** The reckoning under which the campaign's `day` is `today`. Refuses a date that does not exist. */
export function reckoningFor(calendar: Calendar, today: CalendarDate, day: number): Reckoning {
  const own = attempt(() => dayOf(calendar, today));
  return own instanceof Refusal ? refuse(own.message, 'today') : { calendar, shift: own - day };
}

export function dateOn({ calendar, shift }: Reckoning, day: number): CalendarDate {
  return dateOf(calendar, day + shift);
}

/** The campaign's day number of a date. Refuses a date that does not exist. */
export function dayOn({ calendar, shift }: Reckoning, date: CalendarDate): number {
  return dayOf(calendar, date) - shift;
}

export function seasonOn({ calendar, shift }: Reckoning, day: number): Season {
  return seasonOf(calendar, day + shift);
}

/** "summer" or "summer into autumn". */
export function seasonsText(reckoning: Reckoning, from: number, to: number): string {
  const [first, last] = [seasonOn(reckoning, from), seasonOn(reckoning, to)];
  return first === last ? first : `${first} into ${last}`;
}

/** "2 June 1492", "Midwinter 1495" or "Lantern Nights, day 2, 412", then the era if there is one. */
export function dateText({ calendar, shift }: Reckoning, day: number): string {
  const { year, span } = locate(calendar, day + shift);
  const gap = span.month.kind !== 'month' && span.days > 1 ? ', ' : ' ';
  return dayName(span, day + shift) + gap + yearName(calendar, year);
}

/** The date without its year: "2 June". */
export function shortDateText({ calendar, shift }: Reckoning, day: number): string {
  return dayName(locate(calendar, day + shift).span, day + shift);
}

/** "2 June 1492", "2 to 5 June 1492" or "28 May to 2 June 1492". */
export function datesText(reckoning: Reckoning, from: number, to: number): string {
  const end = dateText(reckoning, to);
  if (from === to) return end;
  const [first, last] = [dateOn(reckoning, from), dateOn(reckoning, to)];
  if (first.year !== last.year) return `${dateText(reckoning, from)} to ${end}`;
  const sameMonth = first.month === last.month && end.startsWith(`${last.day} `);
  return `${sameMonth ? first.day : shortDateText(reckoning, from)} to ${end}`;
}

/** The weekday's name, or null on a festival outside the week. */
export function weekdayOn({ calendar, shift }: Reckoning, day: number): string | null {
  const weekday = weekdayOf(calendar, day + shift);
  return weekday === null ? null : (calendar.weekdays[weekday] ?? null);
}

export function moonsOn({ calendar, shift }: Reckoning, day: number): MoonPhase[] {
  return calendar.moons.map((moon) => phaseOf(moon, day + shift));
}
