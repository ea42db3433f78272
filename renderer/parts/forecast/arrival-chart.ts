import { quantile, type Tally } from '../../../src/forecast/tally';

export interface Span {
  from: number;
  to: number;
}

/** The days that hold nearly every arrival of these tallies, and at least a few. */
export function spanOf(tallies: readonly Tally[]): Span | undefined {
  const ends = tallies.flatMap(({ arrivals }) =>
    [0, 0.98].flatMap((share) => quantile(arrivals, share) ?? []),
  );
  const from = Math.min(...ends);
  return ends.length > 0 ? { from, to: Math.max(...ends, from + 5) } : undefined;
}

/** At most so many bars across the span. The last takes every later arrival too. */
export function barsOf(
  { arrivals, runs }: Tally,
  span: Span,
  most: number,
): (Span & { share: number })[] {
  const days = span.to - span.from + 1;
  const width = Math.ceil(days / most);
  const count = Math.ceil(days / width);
  return Array.from({ length: count }, (_, bar) => {
    const from = span.from + bar * width;
    const to = bar === count - 1 ? Infinity : from + width - 1;
    const times = [...arrivals].reduce(
      (sum, [day, each]) => (day >= from && day <= to ? sum + each : sum),
      0,
    );
    return { from, to, share: times / runs };
  });
}
