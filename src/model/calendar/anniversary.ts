import { locate } from './dates';
import { dateOn, type Reckoning } from './reckoning';
import { countOfYear, yearsOf } from './years';

/** A festival that none of so many years has is taken never to come. */
const PATIENCE = 400;

/**
 * The first return of `day`'s date, on or after both `day` and `from`. A month that is too short that
 * year has it on its last day, and a year that lacks the month goes without.
 */
export function anniversary(reckoning: Reckoning, day: number, from: number): number {
  if (from <= day) return day;
  const { calendar, shift } = reckoning;
  const date = dateOn(reckoning, day);
  const first = countOfYear(calendar, locate(calendar, from + shift).year);
  for (let count = first; count < first + PATIENCE; count++) {
    const span = yearsOf(calendar).months(count)[date.month];
    if (!span?.days) continue;
    const falls = span.first + Math.min(date.day, span.days) - 1 - shift;
    if (falls >= from) return falls;
  }
  return Infinity;
}
