import type { State } from '../../engine/state/state';
import { trueHex } from '../../model/hex/exploration';
import type { HexGrid, Trek } from '../../model/hex/grid';
import type { Hex } from '../../model/hex/hex';
import type { Point } from '../../model/map/line';
import { keyMarks, type KeyMark } from './key-marks';
import { linesOf, treksOn } from './treks';

/** The true trails of two futures on one grid, and the hex in which each ends. */
export interface TrailsApart {
  grid: HexGrid;
  marks: KeyMark[];
  lines: Point[][][];
  ends: (Hex | undefined)[];
}

/** The explorations that differ, and the one under way, on the first grid that has any. */
export function trailsApart(was: State, now: State): TrailsApart | undefined {
  for (const grid of was.grids ?? []) {
    const both = [
      treksOn(was, grid),
      treksOn(now, now.grids?.find(({ id }) => id === grid.id) ?? grid),
    ];
    const counts = ({ journey, trail }: Trek, side: number): boolean =>
      journey === was.journey?.number ||
      trail.join() !== both[1 - side]?.find((other) => other.journey === journey)?.trail.join();
    const apart = both.map((treks, side) => treks.filter((trek) => counts(trek, side)));
    if (apart.every((treks) => treks.length === 0)) continue;
    return {
      grid,
      marks: keyMarks(was, grid),
      lines: apart.map((treks) => treks.flatMap(({ trail }) => linesOf(grid, trail))),
      ends: apart.map((treks) => treks.map(trueHex).at(-1)),
    };
  }
  return undefined;
}
