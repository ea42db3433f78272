import { refuse } from '../../base/refusal';
import { withoutLinks } from '../source/links';
import { settleColumns, widthOf, type ColumnChoices } from './column-map';
import { cellKey, cellText, quoted, type Cell, type Grid, type Row } from './grid';

/** For each field, the headings that it may stand under, as `cellKey` spells them, best first. */
export type Headings<Field extends string> = Record<Field, readonly string[]>;

export type Columns<Field extends string> = Partial<Record<Field, number>>;

export interface Headed<Field extends string> {
  grid: Grid;
  header: Row;
  columns: Columns<Field>;
}

function columnsOf<Field extends string>(
  row: Row,
  headings: Headings<Field>,
): Columns<Field> {
  const keys = row.cells.map((cell) => headingKey(cell, headings));
  const columns: Columns<Field> = {};
  for (const field of Object.keys(headings) as Field[]) {
    const heading = headings[field].find((name) => keys.includes(name));
    if (heading !== undefined) columns[field] = keys.indexOf(heading);
  }
  return columns;
}

/** A remark counts where it makes another heading: `HP (max)` is not `HP`, but `Way (mi)` is `Way`. */
function headingKey(cell: Cell, headings: Headings<string>): string {
  const text = cellText(cell);
  if (!text.includes('(')) return cellKey(cell);
  const whole = cellKey(text.replace(/[()]/g, ''));
  return Object.values(headings).some((names) => names.includes(whole)) ? whole : cellKey(cell);
}

/** The first row, in the first grid, that has enough of the headings. Rows above it are titles. */
export function findHeader<Field extends string>(
  grids: readonly Grid[],
  headings: Headings<Field>,
  isEnough: (columns: Columns<Field>) => boolean,
): Headed<Field> | null {
  for (const grid of grids)
    for (const header of grid.rows) {
      const columns = columnsOf(header, headings);
      if (isEnough(columns)) return { grid, header, columns };
    }
  return null;
}

/**
 * For when no row has the headings: the grid with the most rows of several cells. If even the first
 * holds a figure, it is no row of headings, and the columns are only numbered.
 */
export function likeliestSheet<Field extends string>(grids: readonly Grid[]): Headed<Field> | null {
  const wideRows = ({ rows }: Grid): Row[] =>
    rows.filter(({ cells }) => cells.filter((cell) => cell !== '').length > 1);
  const [grid] = grids.toSorted((a, b) => wideRows(b).length - wideRows(a).length);
  const [first, ...others] = grid ? wideRows(grid) : [];
  if (!grid || !first) return null;
  if (!first.cells.some((cell) => /^[+−-]?[\d¼½¾]/.test(cellText(cell))))
    return { grid, header: first, columns: {} };
  const cells = Array.from(
    { length: widthOf([first, ...others]) },
    (_, column) => `Column ${column + 1}`,
  );
  return { grid, header: { number: first.number - 1, cells }, columns: {} };
}

/** The sheet with its columns as the DM has said, or else as they were found. */
export function settleSheet<Field extends string>(
  { grid, header, columns }: Headed<Field>,
  labels: Record<Field, string>,
  choices: ColumnChoices,
  unclear: boolean,
): Headed<Field> {
  const found = header.cells.map(
    (_, column) =>
      (Object.keys(columns) as Field[]).find((field) => columns[field] === column) ?? null,
  );
  const body = grid.rows.filter(({ number }) => number > header.number);
  const { fields } = settleColumns(choices, {
    block: 0,
    header,
    body,
    fields: found,
    labels,
    unclear,
  });
  const settled: Columns<Field> = {};
  fields.forEach((field, column) => {
    if (field && field in settled) refuse(`Only one column can hold “${labels[field]}”.`);
    if (field) settled[field] = column;
  });
  return { grid, header, columns: settled };
}

const shown = (cell: Cell): Cell => (typeof cell === 'string' ? withoutLinks(cell) : cell);

export interface HeadedRow<Field extends string> {
  number: number;
  /** A field has no cell when the sheet lacks its column. */
  cells: Partial<Record<Field, Cell>>;
}

/** The rows under the headings, by field. Repeats of the headings are passed over. */
export function headedRows<Field extends string>({
  grid,
  header,
  columns,
}: Headed<Field>): HeadedRow<Field>[] {
  if (grid.fault) refuse(grid.fault);
  const fields = Object.entries(columns) as [Field, number][];
  const keys = header.cells.map(cellKey);
  for (const [, column] of fields)
    if (header.cells.lastIndexOf(header.cells[column]!) !== column)
      refuse(`Row ${header.number}: two columns are headed “${String(header.cells[column])}”.`);

  return grid.rows
    .filter(({ number }) => number > header.number)
    .filter(({ cells }) => fields.some(([, column]) => cellKey(cells[column]) !== keys[column]))
    .map(({ number, cells }) => {
      if (grid.separator === ',' && cells.findLastIndex(Boolean) >= header.cells.length)
        refuse(
          `Row ${number} has more cells than headings. Put quotes round any that holds a comma.`,
        );
      const byField = fields.map(([field, column]) => [field, shown(cells[column] ?? '')]);
      return { number, cells: Object.fromEntries(byField) as HeadedRow<Field>['cells'] };
    })
    .filter(({ cells }) => Object.values(cells).some((cell) => cell !== ''));
}

/** A warning of the headings that no field stands under, if there are any. */
export function columnsLeftOut(header: Row, columns: Columns<string>): string[] {
  const read = Object.values(columns);
  const unread = header.cells.filter((cell, column) => cell !== '' && !read.includes(column));
  return unread.length > 0 ? [`Columns left out: ${unread.map(quoted).join(', ')}.`] : [];
}

export function hasOneCell(cells: HeadedRow<string>['cells']): boolean {
  return Object.values(cells).filter((cell) => cell !== '').length === 1;
}

const TOTAL =
  /^(grand|sub|party|trip|route|journey)?(totals?|sum|average)(miles|distance|trip|route|journey)?$/;

export function namesTotal(cell: Cell | undefined): boolean {
  return TOTAL.test(cellKey(cell));
}

export function readYesOrNo(cell: Cell | undefined): boolean {
  const text = cellText(cell);
  if (/^(y|yes|true|1|x|✓|✔|proficient)$/i.test(text)) return true;
  if (/^(n|no|false|0|-|–|—|)$/i.test(text)) return false;
  return refuse(`${quoted(cell)} is neither yes nor no.`);
}
