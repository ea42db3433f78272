import { z } from 'zod';
import { wholeField } from '../../base/fields';
import { CALENDAR_LIMITS, yearField } from './bounds';

const leapStepSchema = z.object({
  every: wholeField(1, CALENDAR_LIMITS.leapCycle),
  /** Any one year that the step falls in. Without a year zero, 0 stands for the year before 1. */
  from: yearField,
  skip: z.boolean(),
});

/**
 * Days added to a month in some years. The first step that falls in a year decides it, so the
 * Gregorian rule is: every 400; skip every 100; every 4.
 */
export const leapSchema = z.object({
  days: wholeField(-CALENDAR_LIMITS.monthDays, CALENDAR_LIMITS.monthDays),
  steps: z
    .array(leapStepSchema)
    .min(1, 'Say which years the leap rule falls in.')
    .max(
      CALENDAR_LIMITS.leapSteps,
      `A leap rule can have at most ${CALENDAR_LIMITS.leapSteps} steps.`,
    )
    .refine(
      (steps) => cycleOf(steps) <= CALENDAR_LIMITS.leapCycle,
      `A leap rule must repeat within ${CALENDAR_LIMITS.leapCycle} years.`,
    ),
});

export type Leap = z.infer<typeof leapSchema>;
export type LeapStep = z.infer<typeof leapStepSchema>;

/** The remainder that is never negative, so that cycles run backwards as they run forwards. */
export function modulo(value: number, divisor: number): number {
  return ((value % divisor) + divisor) % divisor;
}

function greatestDivisor(a: number, b: number): number {
  return b >= 1 ? greatestDivisor(b, a % b) : a;
}

/** The years after which the steps repeat; infinite once that is past the limit. */
function cycleOf(steps: LeapStep[]): number {
  let cycle = 1;
  for (const { every } of steps) {
    cycle *= every / greatestDivisor(cycle, every);
    if (cycle > CALENDAR_LIMITS.leapCycle) return Infinity;
  }
  return cycle;
}

/** Counts the leap years from year 0 up to a year, not including it; negative before year 0. */
export function leapCounter(steps: LeapStep[]): (year: number) => number {
  const cycle = cycleOf(steps);
  const leaps = new Uint8Array(cycle);
  for (const { every, from, skip } of steps.toReversed()) {
    for (let year = modulo(from, every); year < cycle; year += every) leaps[year] = skip ? 0 : 1;
  }
  const before = new Int32Array(cycle);
  let perCycle = 0;
  leaps.forEach((leap, year) => {
    before[year] = perCycle;
    perCycle += leap;
  });
  return (year) => Math.floor(year / cycle) * perCycle + (before[modulo(year, cycle)] ?? 0);
}

export function everyYears(every: number, from = 0): LeapStep[] {
  return [{ every, from, skip: false }];
}

export const GREGORIAN_STEPS: LeapStep[] = [
  { every: 400, from: 0, skip: false },
  { every: 100, from: 0, skip: true },
  { every: 4, from: 0, skip: false },
];
