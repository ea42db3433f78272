import { LIMITS } from '../../base/limits';
import { refuse } from '../../base/refusal';
import { lengthOf, type Point } from '../map/line';
import type { WorldMap } from '../map/map';
import type { GridFrame } from './grid';
import type { Hex, Lattice } from './hex';
import { layoutFrom, strides } from './layout';

export type Lining = Pick<GridFrame, 'flat' | 'shifted' | 'columns' | 'rows' | 'over'>;

/** Any closer, and the two clicks were not in two hexes. */
const LEAST_PIXELS = 6;

/** The radius along one axis that best puts each hex under its click. `units` are for a radius of 1. */
function bestRadius(units: readonly number[], pixels: readonly number[]): number | undefined {
  const spread = units.reduce((sum, unit) => sum + unit ** 2, 0);
  return spread < 9
    ? undefined
    : units.reduce((sum, unit, at) => sum + unit * (pixels[at] ?? 0), 0) / spread;
}

/** Each later click is taken for the centre of the nearest hex, and corrects the size. Prints are often stretched. */
function radiusFrom(lattice: Lattice, [start, ...others]: readonly [Point, ...Point[]]): Point {
  const unit = layoutFrom(lattice, [0, 0], [1, 1]);
  const size = lengthOf([start, others[0] as Point]) / Math.sqrt(3);
  let radius: Point = [size, size];
  const [units, pixels]: [Point[], Point[]] = [[], []];
  for (const point of others) {
    units.push(unit.centre(layoutFrom(lattice, start, radius).hexAt(point)));
    pixels.push([point[0] - start[0], point[1] - start[1]]);
    const both = bestRadius(units.flat(), pixels.flat()) ?? size;
    radius = ([0, 1] as const).map(
      (axis) =>
        bestRadius(
          units.map((each) => each[axis]),
          pixels.map((each) => each[axis]),
        ) ?? both,
    ) as Point;
  }
  return radius;
}

/**
 * A grid that lies on a printed one. The clicks are the centres of a hex, of one that touches it, and
 * of any further off. `numbered` is the first one's printed number; without it, the top left hex is the first.
 */
export function lineUp(
  map: Pick<WorldMap, 'hash' | 'width' | 'height'>,
  clicks: readonly Point[],
  { first, shifted, numbered }: Pick<GridFrame, 'first' | 'shifted'> & { numbered?: Hex },
): Lining {
  const [start, next, ...others] = clicks;
  if (!start || !next) return refuse('Click the centres of two hexes that touch first.');
  if (lengthOf([start, next]) < LEAST_PIXELS)
    refuse('Those points are too close. Click the centres of two hexes.');
  // Pointy hexes touch at 0 and 60 degrees, and flat ones at 30 and 90.
  const sixths = (Math.atan2(next[1] - start[1], next[0] - start[0]) * 3) / Math.PI;
  const flat = Math.abs(sixths - Math.round(sixths)) > 0.25;
  const lattice = { flat, shifted };
  const radius = radiusFrom(lattice, [start, next, ...others]);
  const [across, down] = strides(lattice, radius);
  const { centre } = layoutFrom(lattice, [0, 0], radius);
  const [column, row] = [
    first + Math.floor(start[0] / across),
    first + Math.floor(start[1] / down),
  ];
  const [x, y] = centre(numbered ?? [column, row]);
  const origin: Point = [start[0] - x, start[1] - y];
  const columns = Math.ceil((map.width - origin[0]) / across) - first;
  const rows = Math.ceil((map.height - origin[1]) / down) - first;
  if (Math.max(columns, rows) > LIMITS.gridSide)
    refuse(
      `That makes ${columns} by ${rows} hexes, and a grid can have at most ${LIMITS.gridSide} each way.`,
    );
  return {
    ...lattice,
    columns: Math.max(1, columns),
    rows: Math.max(1, rows),
    over: { map: map.hash, origin, radius },
  };
}

/** A grid that covers a map: to its scale if it has one, and otherwise thirty hexes across. */
export function laidOver(
  map: WorldMap,
  frame: Pick<GridFrame, 'miles' | 'flat' | 'first' | 'shifted'>,
): Lining {
  const size = map.milesPerPixel
    ? frame.miles / map.milesPerPixel
    : Math.max(map.width, map.height) / 30;
  const start: Point = [size / 2, size / 2];
  return lineUp(map, [start, frame.flat ? [size / 2, 1.5 * size] : [1.5 * size, size / 2]], frame);
}
