import { setOut } from './table';

export const [NORTH_EAST, WEST] = [1, 3];
export const [FOREST, SEA] = [2, 7];

/** An exploration just begun in hex 0505, heading east among pointy hexes of 10 miles at DC 10. */
export function explore(rules, { frame = {}, prepare = [], ...options } = {}) {
  const lattice = { columns: 20, rows: 20, flat: false, shifted: 'odd', first: 1 };
  const grid = { type: 'SaveGrid', frame: { name: 'The wilds', miles: 10, ...lattice, ...frame } };
  const start = { type: 'StartExploration', name: 'Out', rules, grid: 1, hex: [5, 5] };
  return setOut(rules, { ...options, prepare: [grid, ...prepare], start });
}

export function paint(brush, ...hexes) {
  return { type: 'PaintHexes', grid: 1, brush, runs: hexes.map(([at, row]) => [row, at, at]) };
}

export function keyed(hex, entry) {
  return { type: 'KeyHexes', grid: 1, entries: [{ hex, keyed: entry }] };
}

export function whereabouts({ state }) {
  const { trail, reckoned, into } = state.journey.exploring;
  return { hex: trail.at(-1), believed: reckoned.at(-1), into };
}
