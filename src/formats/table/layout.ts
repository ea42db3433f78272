import { refuse } from '../../refusal';
import { columnsOf, type Columns } from '../sheet/columns';
import { cellText, type Grid, type Row } from '../sheet/grid';
import { WHOLE_LINES } from '../sheet/read';
import { cutLines, isOnlyDice } from './lines';
import { readRange } from './ranges';

const HEADINGS = {
  roll: ['roll', 'range', 'dice', 'die', 'diceroll', 'dieroll', 'from', 'min', 'low'],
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
  const layouts = grids.map((grid) => layoutOf(isOneColumn(grid) ? cutLines(grid) : grid));
  const best = layouts.reduce<Layout | undefined>(
    (leader, next) => (next.score > (leader?.score ?? 0) ? next : leader),
    undefined,
  );
  const list = layouts.find(
    ({ grid }) => grid.rows.length > 0 && (grid.separator ?? WHOLE_LINES) === WHOLE_LINES,
  );
  return best ?? list ?? refuse('There is nothing to read: it is empty.');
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

function headingsIn(row: Row): Layout['columns'] {
  const dice = row.cells.findIndex((cell) => isOnlyDice(cellText(cell)));
  const columns = columnsOf(row, HEADINGS);
  if (columns.detail === columns.text) delete columns.detail;
  return dice < 0 ? columns : { ...columns, roll: dice };
}

function layoutOf(grid: Grid): Layout {
  const { rows } = grid;
  const firstRanged = rows.findIndex(isRanged);
  const above = rows.slice(0, firstRanged < 0 ? 5 : firstRanged);
  const header =
    above.find((row) => Object.keys(headingsIn(row)).length > 1) ??
    above.findLast(
      (row) => firstRanged >= 0 && filled(row).length > 1 && grid.separator !== WHOLE_LINES,
    ) ??
    above.find(
      (row) =>
        filled(row).length === 1 &&
        (headingsIn(row).text !== undefined || (firstRanged < 0 && isOnlyDice(filled(row)[0]!))),
    );

  const markdownTitles = rows.findIndex((row) => !/^#+ /.test(filled(row)[0] ?? ''));
  const start = header
    ? rows.indexOf(header) + 1
    : firstRanged < 0
      ? Math.max(markdownTitles, 0)
      : firstRanged;
  const body = rows.slice(start);
  const columns = header && filled(header).length > 1 ? headingsIn(header) : {};

  const sample = body.find(isRanged) ?? body[0];
  const first = sample?.cells.findIndex((cell) => cell !== '') ?? 0;
  if (firstRanged >= 0) columns.roll ??= first;
  if (!body.some(({ cells }) => readRange(cells[columns.roll ?? -1]))) delete columns.roll;
  const isFromTo = ({ cells }: Row): boolean => readRange(cells[first + 1]) !== null;
  if (!header && firstRanged >= 0 && body.every(isFromTo)) columns.to = first + 1;

  const named = header && filled(header).length > 1 ? Object.keys(headingsIn(header)).length : 0;
  const score = body.filter(
    ({ cells }) => readRange(cells[columns.roll ?? -1]) && cells.length > 1,
  ).length;
  return {
    grid,
    titles: rows.slice(0, header ? start - 1 : start),
    header,
    body,
    columns,
    score: score + named,
  };
}
