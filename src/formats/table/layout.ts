import { widthOf, type Fields } from '../sheet/column-map';
import { namesTotal } from '../sheet/columns';
import { cellKey, cellText, type Grid, type Row } from '../sheet/grid';
import { WHOLE_LINES } from '../sheet/read';
import { fieldOfHeading, guessFields, type TableField } from './fields';
import { cutLines } from './lines';
import { readRanges } from './ranges';

/** Where a table lies in a grid, and what its columns seem to hold. */
export interface Layout {
  grid: Grid;
  titles: Row[];
  header?: Row;
  body: Row[];
  fields: Fields<TableField>;
  unclear: boolean;
  /** How surely this is a table: the rows that have both odds and text, and its known headings. */
  score: number;
}

export function filled({ cells }: Row): string[] {
  return cells.map(cellText).filter(Boolean);
}

export function layoutOf(given: Grid): Layout {
  const grid = isOneColumn(given) ? cutLines(given) : given;
  const { rows } = grid;
  const firstRanged = rows.findIndex(isRanged);
  const header = findHeaderRow(grid, firstRanged);
  const firstPlain = rows.findIndex((row) => !isMarkdownHeading(row));
  const start = firstRanged < 0 ? firstPlain : firstRanged;
  const titles = rows.slice(0, header ? rows.indexOf(header) : Math.max(0, start));
  const body = rows
    .slice(titles.length + (header ? 1 : 0))
    .filter((row) => !header || filled(row).join() !== filled(header).join())
    .filter((row) => !isTotal(row));

  const headings = header && filled(header).length > 1 ? header.cells.map(cellText) : undefined;
  const width = headings && grid.separator ? widthOf([header as Row]) : widthOf(body);
  const { fields, unclear } = guessFields(
    headings,
    body,
    Math.max(width, widthOf(header ? [header] : [])),
  );
  const odds = fields.flatMap((field, column) =>
    field === 'roll' || field === 'weight' ? column : [],
  );
  const ranged = body.filter(
    (row) =>
      filled(row).length > 1 && odds.some((column) => /\d/.test(cellText(row.cells[column]))),
  );
  const known = headings?.filter(fieldOfHeading).length ?? 0;
  return { grid, titles, header, body, fields, unclear, score: ranged.length + known };
}

function isMarkdownHeading({ cells }: Row): boolean {
  return /^#+ /.test(cellText(cells[0]));
}

/** In a table of weather or prices, “Average” is a result like any other. */
function isTotal({ cells: [first] }: Row): boolean {
  return namesTotal(first) && cellKey(first) !== 'average';
}

function isOneColumn({ separator, rows }: Grid): boolean {
  return (
    (separator ?? WHOLE_LINES) === WHOLE_LINES && rows.every((row) => filled(row).length === 1)
  );
}

/** Whether a row has both a roll and something to meet. */
function isRanged(row: Row): boolean {
  const ranges = row.cells.filter((cell) => cell !== '').map(readRanges);
  return ranges.includes(null) && ranges.some(Boolean);
}

function findHeaderRow({ rows, separator }: Grid, firstRanged: number): Row | undefined {
  const above = rows.slice(0, firstRanged < 0 ? 5 : firstRanged);
  const knownIn = (row: Row): number => filled(row).filter(fieldOfHeading).length;
  const known = above.find((row) => knownIn(row) > 1);
  if (known) return known;
  if (firstRanged >= 0)
    return above.findLast((row) => filled(row).length > 1 && separator !== WHOLE_LINES);
  return above.find((row, index) =>
    filled(row).length === 1
      ? headsList(row, above.slice(0, index))
      : !separator && knownIn(row) > 0,
  );
}

/** Further down a plain list, a word such as “Treasure” or “Monster” is one of its results. */
function headsList(row: Row, above: readonly Row[]): boolean {
  const field = fieldOfHeading(filled(row).join());
  if (field === undefined) return false;
  const titles = above.filter((each) => !isMarkdownHeading(each)).length;
  return field === 'roll' || titles <= (field === 'other' ? 0 : 1);
}
