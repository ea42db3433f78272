import { utc } from '@date-fns/utc';
import { isValid, parseISO } from 'date-fns';
import { millisecondsInDay } from 'date-fns/constants';
import { refuse } from '../../base/refusal';

/** The Gregorian preset's day number of a date such as 2024-06-01. */
export function dayOfIso(text: string): number {
  const date = parseISO(text, { in: utc });
  if (!/^\d{4}-\d\d-\d\d$/.test(text) || !isValid(date))
    refuse(`"${text}" is not a real date written as year-month-day, such as 2024-06-01.`);
  return date.getTime() / millisecondsInDay;
}
