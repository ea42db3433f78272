import type { Spot } from '../../campaign/queries/trail';
import type { Audience } from '../../engine/diary/diary';
import type { State } from '../../engine/state/state';
import { hasStrayed, trueHex } from '../../model/hex/exploration';
import { brushAt, onGrid, type HexGrid, type Trek } from '../../model/hex/grid';
import { hexNumber, type Hex } from '../../model/hex/hex';
import { layoutOf } from '../../model/hex/layout';
import { unbroken } from '../../model/hex/ways';
import { PLAIN_COLOUR } from '../../model/hex/brushes';
import type { Point } from '../../model/map/line';
import { pageById } from '../../model/world/directory';

/** A grid's explorations, with the one that is under way last. */
export function treksOn({ journey }: State, grid: HexGrid): Trek[] {
  return journey?.exploring?.grid === grid.id ? [...grid.treks, journey.exploring] : grid.treks;
}

/** Where on a map the party truly is, if its latest journey is an exploration of one. */
export function exploredSpot(state: State): Spot | undefined {
  for (const grid of state.grids ?? []) {
    const trek = treksOn(state, grid).at(-1);
    if (grid.over && trek?.journey === state.journeys)
      return { map: grid.over.map, point: layoutOf(grid).centre(trueHex(trek)) };
  }
  return undefined;
}

export function linesOf(grid: HexGrid, trail: readonly Hex[]): Point[][] {
  const { centre } = layoutOf(grid);
  return unbroken(grid, trail).map((piece) => piece.map(centre));
}

/** Each place that was come upon, at its step of this trail. */
export function findsAlong(
  state: State,
  grid: HexGrid,
  { finds }: Trek,
  trail: readonly Hex[],
): { page: number; name: string; at: Point }[] {
  const { centre } = layoutOf(grid);
  return finds.flatMap(({ page, step }) => {
    const name = pageById(state, page)?.name;
    return name === undefined ? [] : { page, name, at: centre(trail[step] as Hex) };
  });
}

export interface TrekSketch {
  behind: Point[][];
  labels: { name: string; at: Point }[];
  milesPerPixel: number;
  /** The hexes of the trail, and their shape. */
  hexes: { corners: Point[]; tiles: { at: Point; number: string; colour: string }[] };
  /** For the DM only: where the party thought that it went, if it went elsewhere. */
  believed: Point[][];
}

/** The players' is drawn from the party's belief alone. */
export function trekSketch(
  state: State,
  grid: HexGrid,
  trek: Trek,
  audience: Audience,
): TrekSketch {
  const dm = audience === 'dm';
  const trail = dm ? trek.trail : trek.reckoned;
  const { centre, corners, radius } = layoutOf(grid);
  const hexes = new Map([...trek.reckoned, ...trail].map((hex) => [hexNumber(hex), hex]));
  return {
    behind: linesOf(grid, trail),
    labels: findsAlong(state, grid, trek, trail).map(({ name, at }) => ({ name, at })),
    milesPerPixel: grid.miles / (Math.sqrt(3) * radius),
    hexes: {
      corners,
      tiles: [...hexes].map(([number, hex]) => ({
        at: centre(hex),
        number: onGrid(grid, hex) ? number : '',
        // Paint over a picture is the DM's own shorthand.
        colour: dm || !grid.over ? brushAt(grid, hex).colour : PLAIN_COLOUR,
      })),
    },
    believed: dm && hasStrayed(trek) ? linesOf(grid, trek.reckoned) : [],
  };
}
