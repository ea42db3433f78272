import { checked } from '../../base/fields';
import { attempt, Refusal, refuse } from '../../base/refusal';
import { diceFault } from '../../model/dice/expression';
import { rangeText, rowSchema, tableSchema, type Table } from '../../model/tables/table';
import { diceFor } from './dice';
import { closedRange, readRange } from './ranges';

export interface TypedRow {
  roll: string;
  text: string;
  table: string;
  secret?: string;
  once?: boolean;
  used?: boolean;
}

/** A table as the editor's fields hold it. */
export interface TypedTable {
  name: string;
  formula: string;
  rows: TypedRow[];
}

function marksOf({ secret, once, used }: Partial<TypedRow>): Partial<TypedRow> {
  return {
    ...(secret?.trim() && { secret }),
    ...(once && { once }),
    ...(once && used && { used }),
  };
}

export function typedFrom({ name, formula, rows }: Table): TypedTable {
  const typed = rows.map((row) => ({
    roll: rangeText(row),
    text: row.text,
    table: row.table ?? '',
    ...marksOf(row),
  }));
  return { name, formula, rows: typed };
}

export function isBlankRow({ roll, text, table, secret = '' }: TypedRow): boolean {
  return `${roll}${text}${table}${secret}`.trim() === '';
}

/** A row without a roll takes the next number, and a table without dice the plainest that fit. */
export function tableFrom(typed: TypedTable): Table {
  let next = 1;
  const rows = typed.rows.flatMap((row, index) => {
    if (isBlankRow(row)) return [];
    const field = `rows.${index}`;
    const range = row.roll.trim() === '' ? { from: next, to: next } : readRange(row.roll.trim());
    if (!range || range.from > range.to) refuse('Write a roll like 7 or 1-3.', `${field}.roll`);
    const last = range.to === Infinity ? range.from : range.to;
    // Checked here, while the row still has its place among the editor's blank ones.
    const read = attempt(() =>
      checked(rowSchema, {
        from: range.from === -Infinity ? last : range.from,
        to: last,
        text: row.text,
        ...(row.table && { table: row.table }),
        ...marksOf(row),
      }),
    );
    if (read instanceof Refusal)
      refuse(
        read.message,
        `${field}.${['text', 'secret'].includes(read.field) ? read.field : 'roll'}`,
      );
    next = last + 1;
    return { ...read, ...range };
  });
  if (rows.length === 0) refuse('Write at least one encounter.', 'rows.0.text');

  const formula = typed.formula.trim() || diceFor(rows);
  const fault = diceFault(formula);
  if (fault) refuse(fault, 'formula');
  const closed = rows.map((row) => ({ ...row, ...closedRange(row, formula) }));
  return checked(tableSchema, { name: typed.name, formula, rows: closed });
}
