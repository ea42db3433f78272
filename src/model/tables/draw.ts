import { z } from 'zod';
import { findNamed, nameField } from '../../base/fields';
import { LIMITS } from '../../base/limits';
import { cutTo } from '../../base/phrases';
import type { RollDie } from '../dice/die';
import { parseDice, rollDice } from '../dice/expression';
import { rollDiceIn } from '../dice/prose';
import { pointsOnly, type Table, type TableRow } from './table';

/** A row by its text, which outlasts the rows around it being edited. */
export const rowMarkSchema = z.object({ table: nameField, text: z.string() });

export const drawSchema = z.object({
  /** The index of the row drawn on the first table; null if there is no such row or table. */
  row: z.int().nullable(),
  text: z.string(),
  /** For the DM alone. */
  secret: z.string().optional(),
  /** The once-only rows that it came from. */
  once: z.array(rowMarkSchema).optional(),
});

export type Draw = z.infer<typeof drawSchema>;

/** After so many rolls that all fell on used rows, one of those left is taken by lot. */
const MOST_ROLLS = 20;

const UNDRAWN: Draw = { row: null, text: 'An encounter of the DM’s choosing' };

/** Rolls on the named table, or takes the row that the DM picked, and on any table it points at. */
export function drawFromTable(
  tables: readonly Table[],
  name: string,
  roll: RollDie,
  pickedRow?: number,
): Draw {
  const table = findNamed(tables, name);
  // A table's name may give away what is on it.
  if (!table) return { ...UNDRAWN, secret: `The table “${name}” could not be rolled on.` };

  const index = pickedRow ?? rollForRow(table, roll);
  const row = table.rows[index];
  if (!row) return UNDRAWN;

  const parts = pointsOnly(row) ? [] : [rollDiceIn(row.text, roll)];
  // Each table is rolled on once at most, so even a loop ends.
  const others = tables.filter((other) => other !== table);
  const next = row.table === undefined ? undefined : drawFromTable(others, row.table, roll);
  if (next) parts.push(next.text);
  const secret = [row.secret && rollDiceIn(row.secret, roll), next?.secret].filter(Boolean);
  const once = [
    ...(row.once ? [{ table: table.name, text: row.text }] : []),
    ...(next?.once ?? []),
  ];
  return {
    row: index,
    text: cutTo(joined(parts), LIMITS.noteLength),
    ...(secret.length > 0 && { secret: cutTo(secret.join('\n'), LIMITS.noteLength) }),
    ...(once.length > 0 && { once }),
  };
}

/** The words that a table gave: none if no row was drawn. */
export function rolledText(drawn: Draw | null | undefined): string {
  return drawn && drawn.row !== null ? drawn.text : '';
}

function isSpent(row: TableRow | undefined): boolean {
  return !!row?.once && !!row.used;
}

function rollForRow({ formula, rows }: Table, roll: RollDie): number {
  const dice = parseDice(formula);
  const left = rows.flatMap((row, index) => (isSpent(row) ? [] : index));
  if (left.length === 0) return -1;
  for (let rolls = 0; rolls < MOST_ROLLS; rolls++) {
    const total = rollDice(dice, roll);
    const index = rows.findIndex(({ from, to }) => from <= total && total <= to);
    if (!isSpent(rows[index])) return index;
  }
  return left[roll(left.length) - 1] ?? -1;
}

function joined([first = '', second]: readonly string[]): string {
  if (second === undefined) return first;
  return /[.:!?…]$/.test(first) ? `${first} ${second}` : `${first}: ${second}`;
}
