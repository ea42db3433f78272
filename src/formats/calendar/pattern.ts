import { refuse } from '../../base/refusal';
import type { LeapStep } from '../../model/calendar/leap';

/** Reads "400,!100,4": the longest interval that fits a year decides it, `!` skips the year, and `+` ignores the offset. */
export function patternSteps(pattern: string, offset: number, name: string): LeapStep[] {
  const terms = pattern.replace(/\s/g, '').split(',').filter(Boolean);
  if (!terms.every((term) => /^[!+]{0,2}\d+$/.test(term)))
    refuse(`The interval of ${name || 'a leap rule'} is not a list such as 400,!100,4.`);
  return terms
    .map((term) => ({
      every: Number(term.replace(/\D/g, '')),
      from: term.includes('+') ? 0 : offset,
      skip: term.includes('!'),
    }))
    .sort((a, b) => b.every - a.every);
}
