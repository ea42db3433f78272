import { dayField } from '../../base/message';
import { CALENDAR_LIMITS } from '../../model/calendar/bounds';
import { locate, weekdayIn } from '../../model/calendar/dates';
import { monthGrid } from '../../model/calendar/grid';
import type { Reckoning } from '../../model/calendar/reckoning';

type Way = 1 | -1;

/** The nearest day that a campaign can name. */
export function nearestDay(day: number): number {
  return Math.min(
    Math.max(Math.floor(day), dayField.minValue as number),
    dayField.maxValue as number,
  );
}

/** The next day in the same column, passing over festivals. From a festival, the day beside it. */
export function weekFrom({ calendar, shift }: Reckoning, day: number, way: Way): number {
  let { span } = locate(calendar, day + shift);
  const column = weekdayIn(calendar, span, day + shift);
  for (let step = 1; column !== null && step <= CALENDAR_LIMITS.yearDays; step++) {
    const next = day + shift + way * step;
    if (next < span.first || next >= span.first + span.days) ({ span } = locate(calendar, next));
    if (weekdayIn(calendar, span, next) === column) return next - shift;
  }
  return day + way;
}

/** The same place in the next month's grid, or its last day if it is shorter. */
export function monthFrom(reckoning: Reckoning, day: number, way: Way): number {
  const { first, last } = monthGrid(reckoning, day);
  const next = monthGrid(reckoning, way > 0 ? last + 1 : first - 1);
  return Math.min(next.first + day - first, next.last);
}

/** The same date a year away, or the nearest that that year has. */
export function yearFrom({ calendar, shift }: Reckoning, day: number, way: Way): number {
  const { months, span } = locate(calendar, day + shift);
  const { first, last } = yearAround(months);
  const next = locate(calendar, way > 0 ? last + 1 : first - 1).months;
  const same = next[span.index] ?? span;
  const found = same.first + Math.min(day + shift - span.first, same.days - 1);
  return Math.max(found, yearAround(next).first) - shift;
}

function yearAround(months: readonly { first: number; days: number }[]): {
  first: number;
  last: number;
} {
  const first = months[0]?.first ?? 0;
  return { first, last: months.reduce((end, { days }) => end + days, first) - 1 };
}
