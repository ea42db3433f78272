import { sha256Of } from '../../base/sha256';
import type { State } from '../../engine/state/state';
import { brushAt, onGrid, type HexGrid } from '../../model/hex/grid';
import type { Hex } from '../../model/hex/hex';
import { asRuns, hexesIn, valueAt, withRuns, type Layer } from '../../model/hex/layer';
import { layoutOf } from '../../model/hex/layout';
import type { Point } from '../../model/map/line';
import { findsAlong, linesOf, treksOn } from '../route/treks';

/** What the players may see of a grid: where the party believes that it has been, and what the DM has revealed. */
export function uncovered(state: State, grid: HexGrid): Layer {
  const been = treksOn(state, grid).flatMap(({ reckoned }) => reckoned);
  return withRuns(grid.revealed, asRuns(been.filter((hex) => onGrid(grid, hex))), 1);
}

/** The part of a grid's sheet that the players' picture covers. */
export interface FogCut {
  grid: HexGrid;
  open: Layer;
  corner: Point;
  width: number;
  height: number;
  /** It is made of what is uncovered and nothing else, so a change under the fog leaves it as it is. */
  id: string;
}

/** The frame moves in steps of this many hexes' radii, so that it seldom moves at all. */
const FRAME_STEP = 6;

export function fogCut(state: State, grid: HexGrid): FogCut | undefined {
  const open = uncovered(state, grid);
  const hexes = hexesIn(open);
  if (hexes.length === 0) return undefined;
  const { centre, radius } = layoutOf(grid);
  const step = FRAME_STEP * radius;
  const points = [...hexes, ...(treksOn(state, grid).at(-1)?.reckoned ?? [])].map(centre);
  const [[left, width], [top, height]] = ([0, 1] as const).map((axis) => {
    const values = Float64Array.from(points, (point) => point[axis]).sort();
    const [from, to] = [
      Math.floor((values[0] ?? 0) / step) - 1,
      Math.ceil((values.at(-1) ?? 0) / step) + 1,
    ];
    return [Math.round(from * step), Math.round((to - from) * step)];
  }) as [Point, Point];
  const { over, flat, shifted } = grid;
  const look = (hex: Hex): string =>
    (({ colour, country }) => colour + (country ?? ''))(brushAt(grid, hex));
  const seen = JSON.stringify([
    over,
    flat,
    shifted,
    left,
    top,
    width,
    height,
    asRuns(hexes),
    over ? [] : hexes.map(look),
  ]);
  return {
    grid,
    open,
    corner: [left, top],
    width,
    height,
    id: `fog-${sha256Of(seen).slice(0, 24)}`,
  };
}

/** The cut that a players' map names as its picture. */
export function cutNamed(state: State, id: string): FogCut | undefined {
  return state.grids?.map((grid) => fogCut(state, grid)).find((cut) => cut?.id === id);
}

/** The grid that the party is on or last explored, or else the one over `map`, the map that it is on. */
export function gridForPlayers(state: State, map?: string): HexGrid | undefined {
  const { grids = [], journeys } = state;
  const explored = grids.find((grid) => treksOn(state, grid).at(-1)?.journey === journeys);
  if (explored) return explored;
  if (map) return grids.find(({ over }) => over?.map === map);
  return grids.findLast((grid) => hexesIn(uncovered(state, grid)).length > 0);
}

export interface DrawnOnMap {
  trail: Point[][];
  earlier: Point[][];
  party: Point | null;
  places: { page: number; name: string; at: Point }[];
}

/** The explorations as the party believes them, joined to what `routes` left on the same map, in the cut's own pixels. */
export function drawnUnderFog(
  state: State,
  { grid, open, corner }: FogCut,
  routes?: DrawnOnMap,
): DrawnOnMap {
  const { centre, hexAt } = layoutOf(grid);
  const treks = treksOn(state, grid);
  const latest = treks.find(({ journey }) => journey === state.journeys);
  const finds = new Map(
    treks
      .flatMap((trek) => findsAlong(state, grid, trek, trek.reckoned))
      .map((find) => [find.page, find]),
  );
  const visited = (routes?.places ?? []).filter(
    ({ page, at }) => !finds.has(page) && valueAt(open, hexAt(at)) > 0,
  );
  const within = ([x, y]: Point): Point => [Math.round(x - corner[0]), Math.round(y - corner[1])];
  const lines = (all: Point[][]): Point[][] => all.map((line) => line.map(within));
  const party = latest ? centre(latest.reckoned.at(-1) as Hex) : routes?.party;
  return {
    trail: lines(latest ? linesOf(grid, latest.reckoned) : (routes?.trail ?? [])),
    earlier: lines([
      ...(routes?.earlier ?? []),
      ...treks.flatMap((trek) => (trek === latest ? [] : linesOf(grid, trek.reckoned))),
    ]),
    party: party ? within(party) : null,
    places: [...visited, ...finds.values()].map((place) => ({ ...place, at: within(place.at) })),
  };
}
