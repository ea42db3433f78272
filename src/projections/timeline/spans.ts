import { locate, yearName } from '../../model/calendar/dates';
import { seasonOn, type Reckoning } from '../../model/calendar/reckoning';
import { yearOfCount, yearsOf } from '../../model/calendar/years';

import type { Day, Session } from './index/rows';

/** A named run of the band, from the start of one day up to the start of another. */
export interface Span {
  from: number;
  to: number;
  name: string;
  /** What it is part of. Neighbours join only if this is the same. */
  of?: number;
  planned?: boolean;
}

function extend(spans: Span[], span: Span): void {
  const last = spans.at(-1);
  const same = last?.name === span.name && last.of === span.of && last.planned === span.planned;
  if (same && Math.abs(last.to - span.from) < 1e-6) last.to = span.to;
  else spans.push(span);
}

export interface Roads {
  journeys: Span[];
  legs: Span[];
}

/** Legs are left out where `size` days to a column would leave most of them less than a pixel. */
export function addRoads({ journeys, legs }: Roads, days: readonly Day[], size: number): void {
  for (const { date, road } of days) {
    if (!road) continue;
    const { journey: of, planned } = road;
    extend(journeys, { from: date, to: date + 1, name: road.name, of });
    if (size > 16) continue;
    // A day on several legs is shared evenly among them.
    const share = 1 / road.legs.length;
    road.legs.forEach((name, index) => {
      extend(legs, {
        from: date + index * share,
        to: date + (index + 1) * share,
        name,
        of,
        planned,
      });
    });
  }
}

/** The day on which one game session ends and the next begins goes to the next. */
export function sessionSpans(all: readonly Session[]): Span[] {
  const sessions = all.filter(({ past }) => !past);
  return sessions.map((session, index) => ({
    from: session.from,
    to: Math.min(session.to + 1, sessions[index + 1]?.from ?? Infinity),
    name: [session.number, session.title].filter(Boolean).join(' · '),
    of: session.number,
  }));
}

/** Looks at one day in every `size`. */
export function seasonSpans(reckoning: Reckoning, from: number, to: number, size: number): Span[] {
  const spans: Span[] = [];
  for (let day = from; day <= to; day += size) {
    extend(spans, { from: day, to: day + size, name: seasonOn(reckoning, day) });
  }
  return spans;
}

/** The months and festivals from one day to another. */
export function monthSpans(
  { calendar, shift }: Reckoning,
  from: number,
  to: number,
  withYear: boolean,
): Span[] {
  const spans: Span[] = [];
  for (let day = from; day <= to; day = (spans.at(-1) as Span).to) {
    const { year, span } = locate(calendar, day + shift);
    const name = withYear ? `${span.month.name} ${yearName(calendar, year)}` : span.month.name;
    spans.push({ from: span.first - shift, to: span.first + span.days - shift, name });
  }
  return spans;
}

/** The years from one day to another: each, or every 2nd, 5th, 10th and so on, `least` days apart. */
export function yearSpans(
  { calendar, shift }: Reckoning,
  from: number,
  to: number,
  least: number,
): Span[] {
  const years = yearsOf(calendar);
  const start = (count: number): number => (years.months(count)[0]?.first ?? 0) - shift;
  const first = years.containing(from + shift);
  const wanted = Math.max(1, least / (start(first + 1) - start(first)));
  const tens = 10 ** Math.floor(Math.log10(wanted));
  const step = tens * ([1, 2, 5].find((each) => each * tens >= wanted) ?? 10);
  const spans: Span[] = [];
  for (let count = Math.floor(first / step) * step; start(count) <= to; count += step) {
    const name = yearName(calendar, yearOfCount(calendar, count));
    spans.push({ from: start(count), to: start(count + step), name });
  }
  return spans;
}
