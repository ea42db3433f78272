import { monthGrid } from '../../../../src/model/calendar/grid';
import type { Reckoning } from '../../../../src/model/calendar/reckoning';
import { monthFrom, weekFrom, yearFrom } from '../../../../src/projections/timeline/navigation';

/** The day to which a key leads from a day of the month grid, if it is one of the grid's keys. */
export function stepFor(
  event: KeyboardEvent,
  reckoning: Reckoning,
  day: number,
): number | undefined {
  if (event.altKey || event.ctrlKey || event.metaKey) return undefined;
  const leaf = event.shiftKey ? yearFrom : monthFrom;
  const steps: Record<string, () => number> = {
    ArrowLeft: () => day - 1,
    ArrowRight: () => day + 1,
    ArrowUp: () => weekFrom(reckoning, day, -1),
    ArrowDown: () => weekFrom(reckoning, day, 1),
    PageUp: () => leaf(reckoning, day, -1),
    PageDown: () => leaf(reckoning, day, 1),
    Home: () => monthGrid(reckoning, day).first,
    End: () => monthGrid(reckoning, day).last,
  };
  return steps[event.key]?.();
}
