import { refuse } from '../../base/refusal';
import { columnsOf, type Columns } from '../sheet/columns';
import { cellKey, cellText, type Cell, type Grid, type Row } from '../sheet/grid';
import { WHOLE_LINES } from '../sheet/read';
import { cutLines, isOnlyDice } from './lines';
import { readRange } from './ranges';

const HEADINGS = {
  roll: ['dice', 'die', 'diceroll', 'dieroll', 'from', 'min', 'low'],
  to: ['to', 'max', 'high'],
  count: ['number', 'count', 'quantity', 'qty'],
  text: [
    'encounter',
    'encounters',
    'text',
    'result',
    'event',
    'creature',
    'monster',
    'description',
  ],
  detail: ['description', 'details', 'notes', 'note'],
  table: ['table', 'thenrollon'],
};

/** Where a table lies in a grid. */
export interface Layout {
  grid: Grid;
  titles: Row[];
  header?: Row;
  body: Row[];
  columns: Columns<keyof typeof HEADINGS>;
  /** How surely this is a table: the rows that have both a range and text, and its headings. */
  score: number;
}

/** Of the ways to see the source as cells, the one that most looks like a table. */
export function findLayout(grids: readonly Grid[]): Layout {
  const layouts = grids
    .filter(({ rows }) => rows.length > 0)
    .map((grid) => layoutOf(isOneColumn(grid) ? cutLines(grid) : grid));
  const [best] = layouts.toSorted((a, b) => b.score - a.score);
  if (best && best.score > 0) return best;

  if (grids.some(holdsFigures))
    refuse('This sheet has no ranges such as 1-3, and no headings that Waylog knows.');
  const list = layouts.find(({ grid }) => (grid.separator ?? WHOLE_LINES) === WHOLE_LINES);
  if (list?.body.every(({ cells }) => readRange(cells[0]))) refuse('The rows have no text.');
  if (!list || list.body.length < 2)
    refuse('A table needs ranges such as “1-3 Wolves”, or two or more lines to choose from.');
  return list;
}

/** Some other kind of sheet, which must not pass for a plain list. */
function holdsFigures({ rows }: Grid): boolean {
  const withFigures = rows.filter(({ cells }) =>
    cells.slice(1).some((cell) => /^[\d.]+$/.test(cellText(cell))),
  );
  return withFigures.length > 0 && withFigures.length >= rows.length / 2;
}

function isOneColumn({ separator, rows }: Grid): boolean {
  return (
    (separator ?? WHOLE_LINES) === WHOLE_LINES && rows.every((row) => filled(row).length === 1)
  );
}

export function filled({ cells }: Row): string[] {
  return cells.map(cellText).filter(Boolean);
}

function isRanged(row: Row): boolean {
  const cells = row.cells.filter((cell) => cell !== '');
  return readRange(cells[0]) !== null && cells.some((cell) => readRange(cell) === null);
}

export function isRollHeading(cell: Cell): boolean {
  return /^(roll|range)$/.test(cellKey(cell)) || isOnlyDice(cellText(cell));
}

function headingsIn(row: Row): Layout['columns'] {
  const dice = row.cells.findIndex(isRollHeading);
  const columns = columnsOf(row, HEADINGS);
  if (columns.detail === columns.text) delete columns.detail;
  return dice < 0 ? columns : { ...columns, roll: dice };
}

function findHeaderRow({ rows, separator }: Grid, firstRanged: number): Row | undefined {
  const above = rows.slice(0, firstRanged < 0 ? 5 : firstRanged);
  const known = above.find((row) => Object.keys(headingsIn(row)).length > 1);
  if (known) return known;
  if (firstRanged >= 0)
    return above.findLast((row) => filled(row).length > 1 && separator !== WHOLE_LINES);
  return above.find((row) => filled(row).length === 1 && Object.keys(headingsIn(row)).length > 0);
}

function layoutOf(grid: Grid): Layout {
  const { rows } = grid;
  const firstRanged = rows.findIndex(isRanged);
  const header = findHeaderRow(grid, firstRanged);
  const firstPlain = rows.findIndex((row) => !/^#+ /.test(cellText(row.cells[0])));
  const titles = rows.slice(
    0,
    header ? rows.indexOf(header) : firstRanged < 0 ? firstPlain : firstRanged,
  );
  const body = rows.slice(titles.length + (header ? 1 : 0));

  const columns = header && filled(header).length > 1 ? headingsIn(header) : {};
  const headingCount = Object.keys(columns).length;
  const hasRangeAt =
    (column = -1) =>
    (row: Row): boolean =>
      readRange(row.cells[column]) !== null;
  const first = rows[firstRanged]?.cells.findIndex((cell) => cell !== '');
  if (first !== undefined) {
    columns.roll ??= first;
    if (!header && body.every(hasRangeAt(first + 1))) columns.to = first + 1;
  }
  if (body.every(({ cells }) => !cells[columns.roll ?? -1])) delete columns.roll;

  const ranged = body.filter(hasRangeAt(columns.roll)).filter(({ cells }) => cells.length > 1);
  return { grid, titles, header, body, columns, score: ranged.length + headingCount };
}
