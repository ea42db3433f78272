import { locate, yearName } from '../calendar/dates';
import { seasonOn, type Reckoning } from '../calendar/reckoning';
import { yearAround } from './leaf';
import { sessionName } from './marks';
import type { Day, Session } from './rows';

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

/** A day on several legs is shared evenly among them. */
export function roadSpans(days: readonly Day[]): { journeys: Span[]; legs: Span[] } {
  const [journeys, legs]: [Span[], Span[]] = [[], []];
  for (const { date, road } of days) {
    if (!road) continue;
    const { journey: of, planned } = road;
    extend(journeys, { from: date, to: date + 1, name: road.name, of });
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
  return { journeys, legs };
}

/** The day on which one game session ends and the next begins goes to the next. */
export function sessionSpans(sessions: readonly Session[]): Span[] {
  return sessions.map((session, index) => ({
    from: session.from,
    to: Math.min(session.to + 1, sessions[index + 1]?.from ?? Infinity),
    name: sessionName(session),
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

/** The years from one day to another. Where they are shorter than `least` days, some are skipped. */
export function yearSpans(
  { calendar, shift }: Reckoning,
  from: number,
  to: number,
  least: number,
): Span[] {
  const spans: Span[] = [];
  const yearOn = (day: number): Span => {
    const { year, months } = locate(calendar, day + shift);
    const { first, last } = yearAround(months);
    return { from: first - shift, to: last + 1 - shift, name: yearName(calendar, year) };
  };
  // Sampling on a fixed grid keeps the same years named while the band is dragged.
  const step = 2 ** Math.ceil(Math.log2(least));
  for (let day = Math.floor(from / step) * step; day <= to + step; day += step) {
    const [year, last] = [yearOn(day), spans.at(-1)];
    if (year.from === last?.from) continue;
    if (last) last.to = year.from;
    spans.push(year);
  }
  return spans;
}
