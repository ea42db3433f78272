import { columnsOf, type Column } from '../../../../src/projections/timeline/columns';
import { withPlan, type Plan } from '../../../../src/projections/timeline/plan';
import {
  addRoads,
  sessionSpans,
  type Roads,
  type Span,
} from '../../../../src/projections/timeline/spans';
import type { Timeline } from '../../../../src/projections/timeline/timeline';
import { pacer } from '../../../ui/browser/slices';

/** The band is worked out this many columns at a time, so a small drag needs nothing new. */
export const TILE = 32;

export interface Drawing extends Roads {
  sessions: Span[];
  columns: Column[];
  size: number;
}

/** What lies from `from` to `to`, which are whole tiles of columns of `size` days. */
export async function drawingOf(
  timeline: Timeline,
  plan: Plan,
  range: Parameters<typeof columnsOf>[1],
  signal: AbortSignal,
): Promise<Drawing> {
  const { size } = range;
  const drawing: Drawing = { journeys: [], legs: [], sessions: [], columns: [], size };
  let [first, last]: (number | undefined)[] = [];
  const pace = pacer();
  for (let from = range.from; from <= range.to; from += TILE * size) {
    const to = from + TILE * size - 1;
    const { days: rows, before } = await timeline.days(from, to);
    signal.throwIfAborted();
    const days = withPlan(rows, plan, from, to);
    drawing.columns.push(...columnsOf({ days, before }, { ...range, from, to }));
    addRoads(drawing, days, size);
    first ??= before?.session ?? 0;
    last = (rows.findLast(({ levels }) => levels)?.levels ?? before)?.session;
    await pace();
  }
  return { ...drawing, sessions: sessionSpans(await timeline.sessions(first ?? 0, last ?? 0)) };
}
