import { diceReach, parseDice } from '../../model/dice/expression';
import type { Range } from '../../model/tables/table';
import { cellText, type Cell } from '../sheet/grid';

const NUMBER = String.raw`(?:[-−–]?\d{1,7})`;
const TO = String.raw` ?(?:[-‐‑‒–—−~]|to|\.\.\.?|…) ?|--`;
const UPWARDS = String.raw` ?\+| (?:or|and|&) (?:more|higher|greater|above|over|up|better)`;
const DOWNWARDS = String.raw` (?:or|and|&) (?:less|lower|fewer|below|under|worse)`;
const BOUND = String.raw`[<>]=? ?|[≤≥] ?|(?:up to|under|below|over|above) `;
const PART = `(?:${BOUND})${NUMBER}|${NUMBER}(?:(?:${TO})${NUMBER}|${UPWARDS}|${DOWNWARDS})?`;
const LIST = ', ?| or | & ';

/** One range, as a line may begin with it, or a list of lone numbers such as `6, 7`. */
export const RANGE = String.raw`\d{1,7}(?:, \d{1,7}){1,20}|${PART}`;

const PART_CELL = new RegExp(
  `^(${BOUND})?(${NUMBER})(?:(?:${TO})(${NUMBER})|(${UPWARDS})|(${DOWNWARDS}|-))?$`,
  'i',
);
const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');

/** Every range in a cell such as `1-3` or `2, 4, 6`. An open end is infinite until the dice are known. */
export function readRanges(cell: Cell | undefined): Range[] | null {
  const text = cellText(cell).replace(/^\d(\.\d+)?e\+?\d+$/i, (exponent) =>
    String(Number(exponent)),
  );
  if (text.length > 120) return null;
  const date = rangeFromDate(cell);
  if (date) return [date];
  const bare = text.replace(/^'|(?:\.0+|[.:)])$|%/g, '');
  const parts = readPart(bare) ? [bare] : bare.split(new RegExp(LIST));
  const ranges: Range[] = [];
  for (const range of parts.map(readPart)) {
    const last = ranges.at(-1);
    if (!range || (last && range.from <= last.to)) return null;
    if (last?.to === range.from - 1) last.to = range.to;
    else ranges.push(range);
  }
  // `1,200` is a number, and no list.
  return /^\d+,\d{3}$/.test(bare) ? null : ranges;
}

export function readRange(cell: Cell | undefined): Range | null {
  const [range = null, ...others] = readRanges(cell) ?? [];
  return others.length === 0 ? range : null;
}

function readPart(text: string): Range | null {
  const [, bound, first, last, upwards, downwards] = PART_CELL.exec(text.replace('--', '–')) ?? [];
  if (first === undefined) return null;
  const [low, high] = [signedNumber(first), highEnd(first)];
  if (bound) {
    const past = /^([<>] ?|under |below |over |above )$/i.test(bound) ? 1 : 0;
    return /^(>|≥|over|above)/i.test(bound)
      ? { from: low + past, to: Infinity }
      : { from: -Infinity, to: low - past };
  }
  if (upwards) return { from: low, to: Infinity };
  if (downwards) return { from: -Infinity, to: low };
  if (last === undefined) return { from: high, to: high };
  return { from: low, to: last === '0' && low > 0 ? 10 : highEnd(last) };
}

export function closedRange({ from, to }: Range, formula: string): Range {
  const { min, max } = diceReach(parseDice(formula));
  return {
    from: from === -Infinity ? Math.min(to, min) : from,
    to: to === Infinity ? Math.max(from, max) : to,
  };
}

function signedNumber(text: string): number {
  return Number(text.replace(/^[−–]/, '-')) || 0;
}

/** Percentile dice show 100 as `00`. */
function highEnd(digits: string): number {
  return /^00+$/.test(digits) ? 10 ** digits.length : signedNumber(digits);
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
