import { refuse } from '../../base/refusal';
import type { Range } from '../../model/tables/table';
import { columnsLeftOut } from '../sheet/columns';
import { cellText, quoted, type Row } from '../sheet/grid';
import { at } from '../source/place';
import { refuseLongTable, type TableDraft, type DraftRow } from './draft';
import { filled, type Layout } from './layout';
import { isOnlyDice } from './lines';
import { diceIn, rangeFromDate, readRange } from './ranges';
import { readRowText } from './row-text';

export function cellsDraft(layout: Layout): TableDraft {
  const { grid, titles, header, body, columns } = layout;
  if (grid.fault) refuse(grid.fault);
  refuseLongTable(body);
  const notes: string[] = [];
  const rows: DraftRow[] = [];
  for (const row of body) {
    if (header && filled(row).join() === filled(header).join()) continue;
    const read = at(`Row ${row.number}`, () => readRow(row, layout, rows.length + 1));
    if (read) rows.push(read);
    else
      notes.push(
        `Row ${row.number} lacks a range or text, and was left out: ${quoted(filled(row).join(' '))}.`,
      );
  }
  if (body.some(({ cells }) => rangeFromDate(cells[columns.roll ?? -1])))
    notes.push('The spreadsheet had turned some ranges into dates. Check how they were read.');
  if (header && columns.text !== undefined) notes.push(...columnsLeftOut(header, columns));

  const titleTexts = titles
    .map((row) => filled(row).join(' ').replace(/^#+ /, ''))
    .filter((text) => !/^sep=/.test(text));
  const named = [...(header ? filled(header) : []), ...titleTexts, grid.name ?? ''];
  const sheetName = /^(sheet|tabelle|feuil|hoja)\s?\d+$/i.test(grid.name ?? '')
    ? undefined
    : grid.name;
  return {
    name: titleTexts.find((text) => !isOnlyDice(text)) ?? sheetName,
    formula: named.map(diceIn).find((dice) => dice !== null),
    rows,
    notes,
  };
}

/** Null for a row that is no part of the table, such as a footnote. */
function readRow(row: Row, { grid, header, columns }: Layout, position: number): DraftRow | null {
  const cell = (column = -1): string => cellText(row.cells[column]);
  const rest = row.cells.filter(
    (text, column) => text !== '' && !Object.values(columns).includes(column),
  );
  // Commas in a typed row cut it into more cells than there are headings.
  const overflow =
    grid.separator && header ? row.cells.slice(header.cells.length).filter(Boolean) : [];
  const glue = grid.separator === ',' || grid.separator === ';' ? `${grid.separator} ` : ' – ';
  const main = (columns.text === undefined ? rest : [cell(columns.text), ...overflow])
    .map(cellText)
    .join(glue);
  const written = [`${cell(columns.count)} ${main}`.trim(), cell(columns.detail)]
    .filter(Boolean)
    .join(' – ');
  const table = cell(columns.table);
  if (written === '' && table === '') return null;

  const content = { number: row.number, ...readRowText(written), ...(table && { table }) };
  if (columns.roll === undefined) return { from: position, to: position, ...content };
  if (cell(columns.roll) === '') return null;
  const range = rangeAt(row, columns.roll);
  return {
    ...range,
    ...(cell(columns.to) !== '' && { to: rangeAt(row, columns.to).to }),
    ...content,
  };
}

function rangeAt({ cells }: Row, column = -1): Range {
  return (
    readRange(cells[column]) ??
    refuse(`${quoted(cells[column])} is not a range such as 7, 1-3 or 96-00.`)
  );
}
