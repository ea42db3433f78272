import { refuse } from '../../base/refusal';
import { CALENDAR_LIMITS } from '../../model/calendar/bounds';
import type { Calendar, CalendarDate, Month } from '../../model/calendar/calendar';
import { monthsOfYear } from '../../model/calendar/dates';
import { modulo, type LeapStep } from '../../model/calendar/leap';

// Fantasy-Calendar and Calendarium both list "timespans", and leap days apart from them.

export interface Timespan {
  name: string;
  type: string;
  length: number;
  /** The years that have it, if not all do. */
  steps: LeapStep[] | undefined;
  ownWeek: boolean;
}

export interface LeapDay {
  name: string;
  timespan: number;
  intercalary: boolean;
  /** The day of its timespan that an intercalary leap day follows. */
  after: number;
  steps: LeapStep[];
}

/** Where a timespan lies among our months, with the leap festivals that came out of it. */
interface Place {
  from: number;
  own: number;
  to: number;
}

/** A leap day's steps, less the years that lack its timespan; nothing if that cannot be said. */
function within(span: Timespan, steps: LeapStep[]): LeapStep[] | undefined {
  const [first] = span.steps ?? [];
  if (!span.steps || !first) return steps;
  const { every } = first;
  if (
    every + steps.length > CALENDAR_LIMITS.leapSteps ||
    span.steps.some((step) => step.skip || step.every !== every)
  )
    return undefined;
  const present = span.steps.map(({ from }) => modulo(from, every));
  const absent = Array.from({ length: every }, (_, from) => ({ every, from, skip: true })).filter(
    ({ from }) => !present.includes(from),
  );
  return [...absent, ...steps];
}

function monthsOfSpan(
  span: Timespan,
  leapDays: LeapDay[],
  warnings: string[],
): { before: Month[]; own: Month; after: Month[] } {
  const kind = span.type.toLowerCase() === 'intercalary' ? 'festival' : 'month';
  const leaps = span.steps ? [{ days: span.length, steps: span.steps }] : [];
  const own: Month = { name: span.name, kind, days: span.steps ? 0 : span.length, leaps };
  const before: Month[] = [];
  const after: Month[] = [];
  if (span.ownWeek) warnings.push(`${span.name} has a week of its own; it takes the common one.`);

  for (const leapDay of leapDays) {
    const name = leapDay.name || 'Leap day';
    const steps = within(span, leapDay.steps);
    if (!steps || leapDay.steps.length === 0) {
      warnings.push(`${name} is left out: the years that have it could not be worked out.`);
    } else if (!leapDay.intercalary && kind === 'month') {
      leaps.push({ days: 1, steps });
    } else {
      const side = leapDay.intercalary && leapDay.after <= 0 ? before : after;
      side.push({ name, kind: 'festival', days: 0, leaps: [{ days: 1, steps }] });
      if (leapDay.intercalary && leapDay.after > 0 && leapDay.after < span.length)
        warnings.push(
          `${name} falls after day ${leapDay.after} of ${span.name}; it is moved to the end.`,
        );
    }
  }
  return { before, own, after };
}

export function monthsOf(
  spans: Timespan[],
  leapDays: LeapDay[],
  warnings: string[],
): { months: Month[]; places: Place[] } {
  const months: Month[] = [];
  const places = spans.map((span, index) => {
    const { before, own, after } = monthsOfSpan(
      span,
      leapDays.filter(({ timespan }) => timespan === index),
      warnings,
    );
    const from = months.length;
    // A timespan of no days is only there to hold its leap days.
    months.push(...before, ...(own.days === 0 && own.leaps.length === 0 ? [] : [own]), ...after);
    return { from, own: from + before.length, to: months.length };
  });
  for (const { name, timespan } of leapDays) {
    if (!spans[timespan])
      warnings.push(`${name || 'A leap day'} is left out: its month is not in the file.`);
  }
  return { months, places };
}

/** The day number of a date in the file, whose days count through a timespan's leap festivals. */
export function dayOfTimespan(
  frame: Calendar,
  places: Place[],
  { year, month, day }: CalendarDate,
): number {
  const { from, to } = places[month] ?? refuse('No such month.');
  const spans = monthsOfYear(frame, year).slice(from, to);
  const days = spans.reduce((sum, span) => sum + span.days, 0);
  return spans[0] && day >= 1 && day <= days ? spans[0].first + day - 1 : refuse('No such day.');
}
