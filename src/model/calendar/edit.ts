import { checked } from '../../base/fields';
import { attempt, Refusal, refuse } from '../../base/refusal';
import { calendarSchema, type Calendar, type CalendarDate, type Moon } from './calendar';
import { dateOf, dayOf, weekdayOf, withWeekday } from './dates';
import { newDay } from './moons';
import { reckoningFor, type Reckoning } from './reckoning';
import { countOfYear, yearOfCount } from './years';

/** A calendar being edited in place, which may not work yet, and the date that today is in it. */
export interface CalendarDraft {
  calendar: Calendar;
  today: CalendarDate;
}

/**
 * A calendar counts moons and weekdays from its first day, so changing a month would shift them
 * all. The editor holds them as the DM sees them instead, and they stay as they are shown.
 */
export interface EditedCalendar extends CalendarDraft {
  /** For each moon, a date on which it was new. */
  newMoons: CalendarDate[];
  /** The weekday of the date `on`, or of whichever date is today once the DM has picked one. */
  weekday: { index: number; on: CalendarDate | null } | null;
}

export function forEditing({ calendar, today }: CalendarDraft): EditedCalendar {
  const index = weekdayOf(calendar, dayOf(calendar, today));
  return structuredClone({
    calendar,
    today,
    newMoons: calendar.moons.map((moon) => dateOf(calendar, newDay(moon))),
    weekday: index === null ? null : { index, on: { ...today } },
  });
}

/** Refuses a draft that does not work. Today is day 0 of the result. */
export function reckon(draft: CalendarDraft & Partial<EditedCalendar>): Reckoning {
  const { newMoons = [], weekday } = draft;
  const { calendar, shift } = reckoningFor(checked(calendarSchema, draft.calendar), draft.today, 0);
  const moons = calendar.moons.map((moon, index) => newOn(calendar, moon, newMoons[index], index));
  if (!weekday) return { calendar: { ...calendar, moons }, shift };
  const { index, on } = weekday;
  const day = on ? attempt(() => dayOf(calendar, on)) : shift;
  const turned = withWeekday(calendar, day instanceof Refusal ? shift : day, index);
  return { calendar: { ...turned, moons }, shift };
}

/** The moon keeps the time of day at which it is new. */
function newOn(calendar: Calendar, moon: Moon, date: CalendarDate | undefined, at: number): Moon {
  const was = dateOf(calendar, newDay(moon));
  if (!date || (date.year === was.year && date.month === was.month && date.day === was.day))
    return moon;
  const day = attempt(() => dayOf(calendar, date));
  if (day instanceof Refusal) return refuse(day.message, `moons.${at}.newOn`);
  return { ...moon, newOn: moon.newOn + (day - newDay(moon)) };
}

/** Everything that names a month by its index, and so must follow it. */
function datesIn(draft: EditedCalendar): { month: number; day: number }[] {
  const { calendar, today, newMoons, weekday } = draft;
  return [today, ...calendar.seasons, ...newMoons, ...(weekday?.on ? [weekday.on] : [])];
}

/** What falls in a month, and so would be moved if it were removed. */
export function fallingIn({ calendar, today, newMoons }: EditedCalendar, month: number): string[] {
  return [
    ...(today.month === month ? ['today'] : []),
    ...calendar.seasons.flatMap((start) =>
      start.month === month ? `the start of ${start.season}` : [],
    ),
    ...calendar.moons.flatMap(({ name }, at) =>
      newMoons[at]?.month === month ? `the date on which ${name} was new` : [],
    ),
  ];
}

export function moveMonth(draft: EditedCalendar, from: number, by: 1 | -1): void {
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
export function removeMonth(draft: EditedCalendar, index: number): void {
  const { months } = draft.calendar;
  months.splice(index, 1);
  for (const date of datesIn(draft)) {
    if (date.month === index)
      Object.assign(date, { month: index < months.length ? index : 0, day: 1 });
    else if (date.month > index) date.month -= 1;
  }
}

export function removeWeekday({ calendar, weekday }: EditedCalendar, index: number): void {
  calendar.weekdays.splice(index, 1);
  if (weekday && weekday.index > index) weekday.index--;
  if (weekday && weekday.index >= calendar.weekdays.length) weekday.index = 0;
  if (calendar.origin.weekday >= calendar.weekdays.length) calendar.origin.weekday = 0;
}

/** The origin keeps its place in time, so that weekdays and moons stay where they were. */
export function setYearZero({ calendar }: CalendarDraft, yearZero: boolean): void {
  const count = countOfYear(calendar, calendar.origin.year);
  calendar.yearZero = yearZero;
  calendar.origin.year = yearOfCount(calendar, count);
}
