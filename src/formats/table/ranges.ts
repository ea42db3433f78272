import { diceFault, diceReach, parseDice } from '../../model/dice/expression';
import type { Range } from '../../model/tables/table';
import { cellText, type Cell } from '../sheet/grid';

export const RANGE = String.raw`(\d{1,7})(?: ?(?:[-‐‑‒–—−~]{1,2}|to|\.\.) ?(\d{1,7})|( ?\+| or (?:more|higher)))?`;
const RANGE_CELL = new RegExp(String.raw`^'?${RANGE}(?:\.0+|[.:)%])?$`, 'i');
const BELOW_ZERO = /^(-\d{1,7})(?:(?:–| to )(-?\d{1,7}))?$/;
const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');

/** A range such as `19+` is open: its `to` is Infinity until the dice are known. */
export function readRange(cell: Cell | undefined): Range | null {
  const text = cellText(cell);
  const [, first, last, open] = RANGE_CELL.exec(text) ?? BELOW_ZERO.exec(text) ?? [];
  if (first === undefined) return rangeFromDate(cell);
  if (open) return { from: Number(first), to: Infinity };
  if (last === undefined) return { from: highEnd(first), to: highEnd(first) };
  return { from: Number(first), to: last === '0' && Number(first) > 0 ? 10 : highEnd(last) };
}

export function closedRange({ from, to }: Range, formula: string): Range {
  return { from, to: to === Infinity ? Math.max(from, diceReach(parseDice(formula)).max) : to };
}

/** Percentile dice show 100 as `00`. */
function highEnd(digits: string): number {
  return /^00+$/.test(digits) ? 10 ** digits.length : Number(digits);
}

/** Spreadsheets take `1-3` for a date. The lower number came first, whichever was the month. */
export function rangeFromDate(cell: Cell | undefined): Range | null {
  const ends = cell instanceof Date ? dateEnds(cell) : writtenDateEnds(cellText(cell));
  return ends && { from: Math.min(...ends), to: Math.max(...ends) };
}

function dateEnds(date: Date): number[] {
  const year = date.getUTCFullYear();
  // No month has 50 days, so `1-50` became January 1950.
  return [date.getUTCMonth() + 1, year < 2000 ? year % 100 : date.getUTCDate()];
}

function writtenDateEnds(text: string): number[] | null {
  const [, before, name = '', after] = /^(?:(\d\d?)-)?([a-z]{3})(?:-(\d\d?))?$/i.exec(text) ?? [];
  const month = MONTHS.indexOf(name.toLowerCase()) + 1;
  const other = before ?? after;
  return month > 0 && other !== undefined ? [month, highEnd(other)] : null;
}

/** The dice named in a heading or a title, such as `d12 + d8` or `Roll (d%)`, spelt in full. */
export function diceIn(text: string): string | null {
  const written = /\b\d*d(?:\d+|%)(?:k[hl]?\d*)?(?: ?[+-] ?(?:\d*d)?\d+)*(?!\w)/i.exec(text)?.[0];
  if (written === undefined || diceFault(written) !== null) return null;
  return written
    .toLowerCase()
    .replace(/\bd/g, '1d')
    .replace(/d(%|00\b)/g, 'd100');
}

/** The plainest dice that span the ranges: 2 to 12 is 2d6, and 1 to 20 is 1d20. */
export function diceFor(ranges: readonly Range[]): string {
  const min = Math.min(...ranges.map(({ from }) => from));
  const max = Math.max(...ranges.map(({ from, to }) => (to === Infinity ? from : to)), 1);
  if (min === 0) return `1d${max + 1} - 1`;
  return min <= 4 && [4, 6, 8, 10, 12, 20].includes(max / min) ? `${min}d${max / min}` : `1d${max}`;
}
