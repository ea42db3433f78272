import { isPassable, onGrid, type HexGrid } from './grid';
import { HEADINGS, hexesApart, neighbour, sameHex, toAxial, type Hex } from './hex';
import { valueAt } from './layer';

const idOf = ([column, row]: Hex): number => column * 1000 + row;

/** Spreads from a hex through those that `admits`, and gives each with its number of steps. */
function* spread(
  grid: HexGrid,
  from: Hex,
  admits: (hex: Hex) => boolean,
): Generator<[Hex, number]> {
  const seen = new Set([idOf(from)]);
  const queue: [Hex, number][] = [[from, 0]];
  for (const [hex, steps] of queue) {
    yield [hex, steps];
    for (const heading of HEADINGS) {
      const next = neighbour(grid, hex, heading);
      if (seen.size < seen.add(idOf(next)).size && admits(next)) queue.push([next, steps + 1]);
    }
  }
}

/** The hexes of one brush that touch this one, and so on outwards. */
export function regionAround(grid: HexGrid, from: Hex): Hex[] {
  if (!onGrid(grid, from)) return [];
  const brush = valueAt(grid.paint, from);
  const alike = (hex: Hex): boolean => onGrid(grid, hex) && valueAt(grid.paint, hex) === brush;
  return Array.from(spread(grid, from, alike), ([hex]) => hex);
}

/** This hex, and those of the grid within so many steps of it. */
export function hexesAround(grid: HexGrid, from: Hex, reach: number): Hex[] {
  const near = spread(grid, from, (hex) => hexesApart(grid, from, hex) <= reach);
  return Array.from(near, ([hex]) => hex).filter((hex) => onGrid(grid, hex));
}

interface Approach {
  goal: Hex;
  steps: Map<number, number>;
  rest: Generator<[Hex, number]>;
}

// A grid is replaced and never edited, and the forecast asks for the same goal at every hex.
const approaches = new WeakMap<HexGrid, Approach>();

/** How many steps each hex is from the goal, worked out only as far away as `from`. */
function stepsTo(grid: HexGrid, goal: Hex, from: Hex): Map<number, number> {
  let known = approaches.get(grid);
  if (!known || !sameHex(known.goal, goal)) {
    known = { goal, steps: new Map(), rest: spread(grid, goal, (hex) => isPassable(grid, hex)) };
    approaches.set(grid, known);
  }
  while (!known.steps.has(idOf(from))) {
    const next = known.rest.next();
    if (next.done) break;
    known.steps.set(idOf(next.value[0]), next.value[1]);
  }
  return known.steps;
}

/** The heading of the shortest way round whatever is impassable, and of those the straightest. */
export function headingFor(grid: HexGrid, from: Hex, goal: Hex): number {
  const steps = stepsTo(grid, goal, from);
  const [toQ, toR] = toAxial(grid, goal);
  const costs = HEADINGS.map((heading) => {
    const next = neighbour(grid, from, heading);
    const [q, r] = toAxial(grid, next);
    const straight = (toQ - q) ** 2 + (toQ - q) * (toR - r) + (toR - r) ** 2;
    return (steps.get(idOf(next)) ?? 1e6) * 1e7 + straight;
  });
  return costs.indexOf(Math.min(...costs));
}

/** The hexes on the way to a goal, as far as there is a way. */
export function wayTo(grid: HexGrid, from: Hex, goal: Hex): Hex[] {
  const way = [from];
  for (let left = stepsTo(grid, goal, from).get(idOf(from)) ?? 0; left > 0; left--) {
    const here = way.at(-1) as Hex;
    way.push(neighbour(grid, here, headingFor(grid, here, goal)));
  }
  return way;
}

/** A trail in pieces, broken wherever the party was moved and did not walk. */
export function unbroken(grid: HexGrid, trail: readonly Hex[]): Hex[][] {
  const pieces: Hex[][] = [];
  trail.forEach((hex, step) => {
    const apart = step === 0 ? Infinity : hexesApart(grid, trail[step - 1] as Hex, hex);
    if (apart > 1) pieces.push([hex]);
    else if (apart === 1) pieces.at(-1)?.push(hex);
  });
  return pieces;
}
