import { z } from 'zod';
import { LIMITS } from '../../base/limits';
import type { Hex } from './hex';

/**
 * A small number for each hex, as one letter in one string a row. So a stroke on a large grid copies
 * a few hundred strings, and not tens of thousands of fields. What is left out is 0.
 */
export type Layer = readonly string[];

const ZERO = 48;
const place = z.int().min(0).max(LIMITS.gridSide);

/** Hexes side by side in a row, from one column to another. */
export const runsSchema = z
  .array(z.tuple([place, place, place]))
  .min(1, 'Pick at least one hex.')
  .max(LIMITS.gridSide ** 2);
export type HexRun = [row: number, from: number, to: number];

export function valueAt(layer: Layer, [column, row]: Hex): number {
  return (layer[row]?.charCodeAt(column) || ZERO) - ZERO;
}

export function withRuns(layer: Layer, runs: readonly HexRun[], value: number): string[] {
  const rows = [...layer];
  const letter = String.fromCharCode(ZERO + value);
  for (const [row, from, to] of runs) {
    while (rows.length <= row) rows.push('');
    const old = (rows[row] as string).padEnd(from, '0');
    rows[row] = old.slice(0, from) + letter.repeat(to - from + 1) + old.slice(to + 1);
  }
  return rows;
}

export function withoutValue(layer: Layer, value: number): string[] {
  return layer.map((row) => row.replaceAll(String.fromCharCode(ZERO + value), '0'));
}

/** The hexes that have a value above 0, or this one. */
export function hexesIn(layer: Layer, value?: number): Hex[] {
  const hexes: Hex[] = [];
  layer.forEach((letters, row) => {
    for (let column = 0; column < letters.length; column++) {
      const found = letters.charCodeAt(column) - ZERO;
      if (value === undefined ? found > 0 : found === value) hexes.push([column, row]);
    }
  });
  return hexes;
}

export function asRuns(hexes: readonly Hex[]): HexRun[] {
  const runs: HexRun[] = [];
  for (const [column, row] of hexes.toSorted((a, b) => a[1] - b[1] || a[0] - b[0])) {
    const last = runs.at(-1);
    if (last?.[0] === row && column <= last[2] + 1) last[2] = column;
    else runs.push([row, column, column]);
  }
  return runs;
}

export function countIn(runs: readonly HexRun[]): number {
  return runs.reduce((sum, [, from, to]) => sum + to - from + 1, 0);
}

/** The corners of the box outside which two layers are alike. Nothing, if they are alike all over. */
export function boxOfChanges(was: Layer, now: Layer): [Hex, Hex] | undefined {
  let [left, top, right, bottom] = [Infinity, Infinity, -1, -1];
  for (let row = 0; row < Math.max(was.length, now.length); row++) {
    if (was[row] === now[row]) continue;
    for (
      let column = Math.max(was[row]?.length ?? 0, now[row]?.length ?? 0);
      column >= 0;
      column--
    ) {
      if (valueAt(was, [column, row]) === valueAt(now, [column, row])) continue;
      [left, right] = [Math.min(left, column), Math.max(right, column)];
      [top, bottom] = [Math.min(top, row), row];
    }
  }
  return bottom < 0
    ? undefined
    : [
        [left, top],
        [right, bottom],
      ];
}
