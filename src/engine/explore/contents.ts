import { trueHex } from '../../model/hex/exploration';
import { keyedAt, onGrid, type HexGrid } from '../../model/hex/grid';
import { hexIn, hexNumber, sameHex, type Hex } from '../../model/hex/hex';
import { layoutOf } from '../../model/hex/layout';
import type { Prepared, PreparedPin } from '../../model/prep/prepared';
import { pageById } from '../../model/world/directory';
import type { WorldPage } from '../../model/world/page';
import type { State } from '../state/state';

type Placed = Map<string, WorldPage[]>;

// Both are replaced and never edited, and every hex that is entered asks.
const placed = new WeakMap<HexGrid, { pages: State['pages']; places: Placed }>();

/** By the hex's number: the places that its key names, and those that are pinned on the map within it. */
export function placesOn(state: State, grid: HexGrid): ReadonlyMap<string, WorldPage[]> {
  const known = placed.get(grid);
  if (known?.pages === state.pages) return known.places;
  const places: Placed = new Map();
  const put = (number: string, page: WorldPage | undefined): void => {
    const others = places.get(number) ?? [];
    if (page && !others.includes(page)) places.set(number, [...others, page]);
  };
  for (const [number, keyed] of Object.entries(grid.key))
    for (const id of keyed.places ?? []) put(number, pageById(state, id));
  const { hexAt } = layoutOf(grid);
  for (const page of state.pages)
    if (page.spot && page.spot.map === grid.over?.map) put(hexNumber(hexAt(page.spot.point)), page);
  placed.set(grid, { pages: state.pages, places });
  return places;
}

export function placesIn(state: State, grid: HexGrid, hex: Hex): WorldPage[] {
  return placesOn(state, grid).get(hexNumber(hex)) ?? [];
}

export function isPinnedTo(pin: PreparedPin, grid: HexGrid, hex: Hex): boolean {
  return pin.at === 'hex' && pin.grid === grid.id && sameHex(pin.hex, hex);
}

export function preparedIn({ prepared }: State, grid: HexGrid, hex: Hex): Prepared[] {
  return prepared.filter(
    ({ pin, over, dueOn }) => !over && dueOn === undefined && isPinnedTo(pin, grid, hex),
  );
}

export function holdsSomething(state: State, grid: HexGrid, hex: Hex): boolean {
  return (
    !!keyedAt(grid, hex)?.note ||
    placesIn(state, grid, hex).length > 0 ||
    preparedIn(state, grid, hex).length > 0
  );
}

/** Where a party that is not exploring would set out from: the place that it is at, or where it left off. */
export function partyHexOn(state: State, grid: HexGrid): Hex | undefined {
  const [number = ''] =
    [...placesOn(state, grid)].find(([, places]) =>
      places.some(({ id }) => id === state.staying),
    ) ?? [];
  const last = grid.treks.at(-1);
  return [hexIn(number), last && trueHex(last)].find((hex) => hex && onGrid(grid, hex));
}
