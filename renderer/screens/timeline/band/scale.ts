import type { View } from '../../../../src/projections/timeline/view';

/** Days to pixels. */
export interface Scale {
  width: number;
  perDay: number;
  x(day: number): number;
  /** The part of a run of days that is in view. */
  box(from: number, to: number): { left: number; width: number };
}

export function scaleOf({ from, days }: View, width: number): Scale {
  const perDay = width / days;
  const x = (day: number): number => Math.round((day - from) * perDay * 10) / 10;
  const within = (day: number): number => Math.min(Math.max(x(day), -8), width + 8);
  return {
    width,
    perDay,
    x,
    box: (start, end) => ({ left: within(start), width: within(end) - within(start) }),
  };
}

/** A rectangle that stands on `floor`, as part of a path. */
export function bar(
  { left, width }: ReturnType<Scale['box']>,
  floor: number,
  height: number,
): string {
  return `M${left} ${floor}v${-height.toFixed(1)}h${width.toFixed(1)}V${floor}z`;
}
