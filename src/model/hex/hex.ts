import { distance, hexToOffset, offsetToCube, Orientation, type HexSettings } from 'honeycomb-grid';
import { z } from 'zod';
import { refuse } from '../../base/refusal';

/** A hex by its column and row, as they are printed. What a lost party believes may be off the grid. */
export const hexSchema = z.tuple([z.int(), z.int()], 'Enter a hex’s number, such as 0304.');
export type Hex = z.infer<typeof hexSchema>;

export const headingField = z.int().min(0).max(5);
export const HEADINGS = [0, 1, 2, 3, 4, 5] as const;

/** How hexes lie: on a flat side or a point, and which columns (or rows) are set half a hex on. */
export interface Lattice {
  flat: boolean;
  shifted: 'odd' | 'even';
}

export type Axial = [q: number, r: number];

const STEPS: readonly Axial[] = [
  [1, 0],
  [1, -1],
  [0, -1],
  [-1, 0],
  [-1, 1],
  [0, 1],
];

const COMPASS = {
  flat: ['south-east', 'north-east', 'north', 'north-west', 'south-west', 'south'],
  pointy: ['east', 'north-east', 'north-west', 'west', 'south-west', 'south-east'],
} as const;

export type Compass = (typeof COMPASS)[keyof typeof COMPASS][number];

export function compassOf({ flat }: Pick<Lattice, 'flat'>, heading: number): Compass {
  return COMPASS[flat ? 'flat' : 'pointy'][heading] as Compass;
}

export function honeycombOf({
  flat,
  shifted,
}: Lattice): Pick<HexSettings, 'offset' | 'orientation'> {
  return {
    orientation: flat ? Orientation.FLAT : Orientation.POINTY,
    offset: shifted === 'odd' ? -1 : 1,
  };
}

export function toAxial(lattice: Lattice, [col, row]: Hex): Axial {
  const { q, r } = offsetToCube(honeycombOf(lattice), { col, row });
  return [q, r];
}

export function fromAxial(lattice: Lattice, [q, r]: Axial): Hex {
  const { col, row } = hexToOffset({
    q,
    r,
    offset: honeycombOf(lattice).offset,
    isPointy: !lattice.flat,
  });
  // Rounding can give −0, which JSON would not bring back.
  return [col + 0, row + 0];
}

/** Headings count round, so 6 is 0 and −1 is 5. */
export function neighbour(lattice: Lattice, hex: Hex, heading: number): Hex {
  const [[q, r], [dq, dr]] = [toAxial(lattice, hex), STEPS[(heading + 6) % 6] as Axial];
  return fromAxial(lattice, [q + dq, r + dr]);
}

export function hexesApart(lattice: Lattice, from: Hex, to: Hex): number {
  return distance(honeycombOf(lattice), toAxial(lattice, from), toAxial(lattice, to));
}

export function sameHex(a: Hex | undefined, b: Hex | undefined): boolean {
  return !!a && !!b && a[0] === b[0] && a[1] === b[1];
}

/** "0304", or "104.07" where two figures are too few. */
export function hexNumber(hex: Hex): string {
  const parts = hex.map((part) => String(part).padStart(2, '0'));
  return parts.join(parts.some((part) => part.length > 2) ? '.' : '');
}

export function hexName(hex: Hex): string {
  return Math.min(...hex) < 0 ? 'uncharted country' : `hex ${hexNumber(hex)}`;
}

/** A hex's number as people write it: 0304, 03.04, 3,4 or "Hex 0304". A sheet makes 304 of 0304. */
export function hexIn(text: string): Hex | undefined {
  const plain = text.trim().replace(/^(?:hex|#|')\s*/i, '');
  const [, column, row] =
    /^\(?(\d{1,3})\s*[\s.,;:/x-]\s*(\d{1,3})\)?$/.exec(plain) ??
    /^(\d{1,2})(\d\d)$/.exec(plain) ??
    /^(\d{3})(\d{3})$/.exec(plain) ??
    [];
  return row === undefined ? undefined : [Number(column), Number(row)];
}

export function typedHex(text: string, field = 'hex'): Hex {
  return hexIn(text) ?? refuse('Enter a hex’s number, such as 0304.', field);
}
