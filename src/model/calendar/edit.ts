import { checked } from '../../base/fields';
import { calendarSchema, type Calendar, type CalendarDate } from './calendar';
import { reckoningFor, type Reckoning } from './reckoning';
import { countOfYear, yearOfCount } from './years';

/** A calendar being edited in place, which may not work yet, and the date that today is in it. */
export interface CalendarDraft {
  calendar: Calendar;
  today: CalendarDate;
}

/** Refuses a draft that does not work. Today is day 0 of the result. */
export function reckon({ calendar, today }: CalendarDraft): Reckoning {
  return reckoningFor(checked(calendarSchema, calendar), today, 0);
}

/** Everything that names a month by its index, and so must follow it. */
function datesIn({ calendar, today }: CalendarDraft): { month: number; day: number }[] {
  return [today, ...calendar.seasons];
}

export function moveMonth(draft: CalendarDraft, from: number, by: 1 | -1): void {
  const { months } = draft.calendar;
  const to = from + by;
  if (!months[to]) return;
  months.splice(to, 0, ...months.splice(from, 1));
  for (const date of datesIn(draft)) {
    if (date.month === from) date.month = to;
    else if (date.month === to) date.month = from;
  }
}

/** Dates in the month go to the first day of the next. */
export function removeMonth(draft: CalendarDraft, index: number): void {
  const { months } = draft.calendar;
  months.splice(index, 1);
  for (const date of datesIn(draft)) {
    if (date.month === index)
      Object.assign(date, { month: index < months.length ? index : 0, day: 1 });
    else if (date.month > index) date.month -= 1;
  }
}

export function removeWeekday({ calendar }: CalendarDraft, index: number): void {
  calendar.weekdays.splice(index, 1);
  if (calendar.origin.weekday >= calendar.weekdays.length) calendar.origin.weekday = 0;
}

/** The origin keeps its place in time, so that weekdays and moons stay where they were. */
export function setYearZero({ calendar }: CalendarDraft, yearZero: boolean): void {
  const count = countOfYear(calendar, calendar.origin.year);
  calendar.yearZero = yearZero;
  calendar.origin.year = yearOfCount(calendar, count);
}
