import { placesOn } from '../../engine/explore/contents';
import type { State } from '../../engine/state/state';
import { onGrid, type HexGrid } from '../../model/hex/grid';
import { hexIn, hexNumber, type Hex } from '../../model/hex/hex';

/** What the DM has put in a hex. */
export interface KeyMark {
  hex: Hex;
  /** Of its first place. Without one, it holds a note or a prepared event. */
  name?: string;
}

export function keyMarks(state: State, grid: HexGrid): KeyMark[] {
  const marks = new Map<string, string | undefined>();
  for (const [number, { note }] of Object.entries(grid.key)) if (note) marks.set(number, undefined);
  for (const { pin, over } of state.prepared)
    if (pin.at === 'hex' && pin.grid === grid.id && !over) marks.set(hexNumber(pin.hex), undefined);
  for (const [number, [place]] of placesOn(state, grid)) marks.set(number, place?.name);
  return [...marks].flatMap(([number, name]) => {
    const hex = hexIn(number);
    return hex && onGrid(grid, hex) ? { hex, name } : [];
  });
}
