import { fewestDays, mostDays, sumOver, type Calendar, type Month } from './calendar';
import { leapCounter } from './leap';

/** A month as it falls in one year. */
export interface MonthSpan {
  month: Month;
  index: number;
  first: number;
  days: number;
  /** Days that took a weekday, from the origin up to this month. */
  weekdaysBefore: number;
}

/** Years here are counted without a gap: where there is no year zero, 0 is the year before 1. */
interface Years {
  containing(day: number): number;
  months(count: number): MonthSpan[];
}

export function countOfYear(calendar: Calendar, year: number): number {
  return calendar.yearZero || year > 0 ? year : year + 1;
}

export function yearOfCount(calendar: Calendar, count: number): number {
  return calendar.yearZero || count > 0 ? count : count - 1;
}

/** Gives the days that a month has had from the origin up to a year. */
function dayCounter(month: Month, origin: number): (count: number) => number {
  const leaps = month.leaps.map(({ days, steps }) => ({ days, before: leapCounter(steps) }));
  return (count) =>
    leaps.reduce(
      (sum, { days, before }) => sum + days * (before(count) - before(origin)),
      month.days * (count - origin),
    );
}

function measure(calendar: Calendar): Years {
  const origin = countOfYear(calendar, calendar.origin.year);
  const counters = calendar.months.map((month) => ({ month, upTo: dayCounter(month, origin) }));
  const inWeek = counters.filter(({ month }) => month.kind !== 'festival');
  const shortest = sumOver(calendar.months, fewestDays);
  const longest = sumOver(calendar.months, mostDays);
  const daysBefore = (count: number, among = counters): number =>
    among.reduce((sum, { upTo }) => sum + upTo(count), 0);

  return {
    // The shortest and longest year bracket the answer; halving ends within 53 rounds for any day.
    containing(day) {
      let low = origin + Math.floor(Math.min(day / shortest, day / longest));
      let high = origin + Math.floor(Math.max(day / shortest, day / longest));
      while (low < high) {
        const middle = low + Math.ceil((high - low) / 2);
        if (daysBefore(middle) <= day) low = middle;
        else high = middle - 1;
      }
      return low;
    },
    months(count) {
      let first = daysBefore(count);
      let weekdaysBefore = daysBefore(count, inWeek);
      return counters.map(({ month, upTo }, index) => {
        const span = { month, index, first, days: upTo(count + 1) - upTo(count), weekdaysBefore };
        first += span.days;
        if (month.kind !== 'festival') weekdaysBefore += span.days;
        return span;
      });
    },
  };
}

/** Works something out once for each calendar. */
export function perCalendar<T>(make: (calendar: Calendar) => T): (calendar: Calendar) => T {
  const made = new WeakMap<Calendar, T>();
  return (calendar) => {
    let value = made.get(calendar);
    if (value === undefined) made.set(calendar, (value = make(calendar)));
    return value;
  };
}

export const yearsOf = perCalendar(measure);
