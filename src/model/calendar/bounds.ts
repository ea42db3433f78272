import { wholeField } from '../../base/fields';

/** Within these, every day number is an exact integer and every table of the engine is small. */
export const CALENDAR_LIMITS = {
  year: 1_000_000,
  months: 100,
  monthDays: 1_000,
  yearDays: 10_000,
  weekdays: 40,
  leaps: 50,
  leapSteps: 40,
  leapCycle: 100_000,
  moons: 20,
  moonCycle: 1_000_000,
  seasons: 24,
  day: 100_000_000_000,
} as const;

export const yearField = wholeField(-CALENDAR_LIMITS.year, CALENDAR_LIMITS.year);

export const dayNumberField = wholeField(-CALENDAR_LIMITS.day, CALENDAR_LIMITS.day);
