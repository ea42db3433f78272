import { findNamed } from '../../base/fields';
import { LIMITS } from '../../base/limits';
import type { RollDie } from '../dice/die';
import { parseDice, rollDice } from '../dice/expression';
import { rollDiceIn } from '../dice/prose';
import { pointsOnly, type Table } from './table';

export interface Draw {
  /** The index of the row drawn on the first table; null if there is no such row or table. */
  row: number | null;
  text: string;
}

/** Rolls on the named table, or takes the row that the DM picked, and on any table it points at. */
export function drawFromTable(
  tables: readonly Table[],
  name: string,
  roll: RollDie,
  pickedRow?: number,
): Draw {
  const table = findNamed(tables, name);
  if (!table) return { row: null, text: `An encounter from “${name}”` };

  const index = pickedRow ?? rollForRow(table, roll);
  const row = table.rows[index];
  if (!row) return { row: null, text: 'An encounter of the DM’s choosing' };

  const parts = pointsOnly(row) ? [] : [rollDiceIn(row.text, roll)];
  if (row.table !== undefined) {
    // Each table is rolled on once at most, so even a loop ends.
    const others = tables.filter((other) => other !== table);
    parts.push(drawFromTable(others, row.table, roll).text);
  }
  return { row: index, text: joined(parts).slice(0, LIMITS.noteLength) };
}

function rollForRow({ formula, rows }: Table, roll: RollDie): number {
  const total = rollDice(parseDice(formula), roll);
  return rows.findIndex(({ from, to }) => from <= total && total <= to);
}

function joined([first = '', second]: readonly string[]): string {
  if (second === undefined) return first;
  return /[.:!?…]$/.test(first) ? `${first} ${second}` : `${first}: ${second}`;
}
