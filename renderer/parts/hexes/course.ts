import { capitalised, counted } from '../../../src/base/phrases';
import { exploringNow, headingOf } from '../../../src/engine/explore/moving';
import type { State } from '../../../src/engine/state/state';
import { trueHex } from '../../../src/model/hex/exploration';
import { brushAt, isPassable, legOfHex, onGrid, type HexGrid } from '../../../src/model/hex/grid';
import { compassOf, hexName, neighbour, type Hex } from '../../../src/model/hex/hex';
import { toTenths } from '../../../src/model/route/leg';

/** "Jungle, DC 15, difficult". */
export function landText(grid: HexGrid, hex: Hex): string {
  if (!onGrid(grid, hex)) return 'The edge of the grid';
  const { name } = brushAt(grid, hex);
  if (!isPassable(grid, hex)) return `${name}, impassable`;
  const { dc, difficult, road, water, hot } = legOfHex(grid, hex);
  return [
    name,
    `DC ${dc}`,
    difficult && 'difficult',
    road && 'a road',
    water && 'fresh water',
    hot && 'hot',
  ]
    .filter(Boolean)
    .join(', ');
}

/** Where the party is going, and whether it can. */
export function courseText(state: State): { going: string; next: string; barred: boolean } {
  const now = exploringNow(state);
  const { on: grid, goal, into } = now;
  const heading = headingOf(grid, now);
  const barred = !isPassable(grid, neighbour(grid, trueHex(now), heading));
  const left = toTenths(Math.max(0, grid.miles - into));
  return {
    going: goal
      ? `Making for ${hexName(goal)}`
      : capitalised(`heading ${compassOf(grid, heading)}`),
    next: barred
      ? 'That way is barred'
      : left > 0
        ? `${counted(left, 'mile')} to the next hex`
        : 'At the next hex’s edge',
    barred,
  };
}
