import { checked } from '../../base/fields';
import { LIMITS } from '../../base/limits';
import { refuse } from '../../base/refusal';
import { parseDice } from '../../model/dice/expression';
import {
  rowSchema,
  tableSchema,
  tableWarnings,
  type Table,
  type TableRow,
} from '../../model/tables/table';
import { at } from '../source/place';
import { closedRange, diceFor } from './ranges';

export interface DraftRow extends TableRow {
  /** Where the DM will find it in the source. */
  number: number;
}

/** A table as far as its source spells it out. */
export interface TableDraft {
  name?: string;
  formula?: string;
  rows: DraftRow[];
  notes: string[];
}

export interface TablePreview {
  table: Table;
  /** What was assumed or left out in reading. */
  notes: string[];
  /** The notes, then the table's own gaps and overlaps. */
  warnings: string[];
}

export function refuseLongTable(rows: readonly unknown[]): void {
  if (rows.length > LIMITS.tableRows) refuse(`A table can have at most ${LIMITS.tableRows} rows.`);
}

export function finishDraft(draft: TableDraft, fallbackName: string): TablePreview {
  if (draft.rows.length === 0) refuse('This table has no rows with text.');
  refuseLongTable(draft.rows);
  const formula = draft.formula || diceFor(draft.rows);
  at('The table’s dice', () => parseDice(formula));
  const rows = draft.rows.map((row) =>
    at(`Row ${row.number}`, () => checked(rowSchema, { ...row, ...closedRange(row, formula) })),
  );
  const name = (draft.name?.trim() || fallbackName).slice(0, LIMITS.nameLength);
  const table = checked(tableSchema, { name, formula, rows });

  const notes = [...draft.notes];
  if (!draft.formula && !/^1d\d+$/.test(formula))
    notes.push(`No dice are named, so ${formula} was chosen to fit the rows.`);
  return { table, notes, warnings: [...notes, ...tableWarnings(table)] };
}
