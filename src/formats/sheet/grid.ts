import { LIMITS } from '../../base/limits';
import { refuse } from '../../base/refusal';

export type Cell = string | number | Date;

export interface Row {
  /** As the DM's spreadsheet or editor numbers it, empty rows counted. */
  number: number;
  cells: Cell[];
}

/** One way to see a file as cells: a worksheet, a Markdown table, or text cut at one separator. */
export interface Grid {
  name?: string;
  separator?: string;
  /** Why these cells cannot be trusted, should this be the grid that is wanted. */
  fault?: string;
  /** What was assumed in cutting it up. */
  notes?: string[];
  rows: Row[];
}

/** The rows that hold anything, with their text trimmed. */
export function filledRows(rows: readonly Row[]): Row[] {
  if (rows.some(({ cells }) => cells.findLastIndex(Boolean) >= LIMITS.sheetColumns))
    refuseLargeSheet();
  const filled = rows
    .map(({ number, cells }) => ({ number, cells: cells.map(tidy) }))
    .filter(({ cells }) => cells.some((cell) => cell !== ''));
  if (filled.length > LIMITS.sheetRows) refuseLargeSheet();
  return filled;
}

export function refuseLargeSheet(): never {
  const { sheetRows, sheetColumns } = LIMITS;
  refuse(`That is too large to import: the limit is ${sheetRows} rows of ${sheetColumns} cells.`);
}

function tidy(cell: Cell): Cell {
  if (typeof cell !== 'string') return cell;
  return cell
    .replace(/[\u200b\ufeff]/g, '')
    .replace(/[０-９]/g, (digit) => digit.normalize('NFKC'))
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .normalize('NFC');
}

export function cellText(cell: Cell | undefined): string {
  if (cell instanceof Date) return cell.toJSON()?.slice(0, 10) ?? '';
  return String(cell ?? '');
}

/** A cell as a message shows it. */
export function quoted(cell: Cell | undefined): string {
  const text = cellText(cell);
  return `“${text.length > 40 ? `${text.slice(0, 40)}…` : text}”`;
}

/** A heading or a named value without its case, punctuation or remark: `Way (mi/day)` is `way`. */
export function cellKey(cell: Cell | undefined): string {
  return cellText(cell)
    .slice(0, LIMITS.nameLength)
    .toLowerCase()
    .replace(/\([^)]*\)|[^\p{L}\p{N}]/gu, '');
}

/** Empty, or with only a dash to say so. */
export function isBlank(cell: Cell | undefined): boolean {
  return /^(|[-‐‑‒–—−]+|n\/a)$/i.test(cellText(cell));
}
