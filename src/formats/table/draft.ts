import { checked } from '../../base/fields';
import { LIMITS } from '../../base/limits';
import { cutTo } from '../../base/phrases';
import { refuse } from '../../base/refusal';
import { parseDice } from '../../model/dice/expression';
import {
  rowSchema,
  tableSchema,
  tableWarnings,
  type Range,
  type Table,
  type TableRow,
} from '../../model/tables/table';
import { at } from '../source/place';
import { fitDice } from './dice';
import { closedRange } from './ranges';

export interface DraftRow extends TableRow {
  /** Where the DM will find it in the source. */
  number: number;
}

/** A table as far as its source spells it out. */
export interface TableDraft {
  name?: string;
  /** Which of the tables in one grid it is, such as “Night”. */
  part?: string;
  formula?: string;
  rows: DraftRow[];
  isList?: boolean;
  notes: string[];
}

export interface TablePreview {
  table: Table;
  /** What was assumed or left out in reading. */
  notes: string[];
  /** The notes, then the table's own gaps and overlaps. */
  warnings: string[];
  /** Whether it was a bare list, with no dice and no ranges. */
  isList: boolean;
}

export function refuseLongTable(rows: readonly unknown[]): void {
  if (rows.length > LIMITS.tableRows) refuse(`A table can have at most ${LIMITS.tableRows} rows.`);
}

export function finishDraft(draft: TableDraft, fallbackName: string): TablePreview {
  if (draft.rows.length === 0) refuse('This table has no rows with text.');
  refuseLongTable(draft.rows);
  const { formula, renumber = (end) => end, note } = fitDice(draft.formula, draft.rows);
  at(`The table’s dice, ${formula}`, () => parseDice(formula));
  const rows = draft.rows.map((row) => {
    const [from, to] = [row.from, row.to].map((end) =>
      Number.isFinite(end) ? renumber(end) : end,
    );
    const range = closedRange({ from, to } as Range, formula);
    return at(`Row ${row.number}`, () => checked(rowSchema, { ...row, ...range }));
  });
  const name = [draft.name?.trim() || fallbackName, draft.part].filter(Boolean).join(': ');
  const table = checked(tableSchema, { name: cutTo(name, LIMITS.nameLength), formula, rows });
  const notes = note ? [...draft.notes, note] : draft.notes;
  return {
    table,
    notes,
    warnings: [...notes, ...tableWarnings(table)],
    isList: draft.isList ?? false,
  };
}
