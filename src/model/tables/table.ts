import { z } from 'zod';
import { findNamed, nameField, nameKey, textField, wholeField } from '../../base/fields';
import { LIMITS } from '../../base/limits';
import { refuse } from '../../base/refusal';
import { diceFault, diceReach, parseDice } from '../dice/expression';

const rollField = wholeField(-LIMITS.tableRoll, LIMITS.tableRoll);

export const rowSchema = z
  .object({
    from: rollField,
    to: rollField,
    text: textField.trim(),
    /** The name of another table, which is rolled on in its turn. */
    table: nameField.optional(),
    /** For the DM alone: the players get only `text`. */
    secret: textField.trim().optional(),
    /** A once-only row is rolled past when it has been `used`. */
    once: z.boolean().optional(),
    used: z.boolean().optional(),
  })
  .refine((row) => row.from <= row.to, { path: ['to'], error: 'Put the lower number first.' })
  .refine((row) => row.text !== '' || row.table !== undefined, {
    path: ['text'],
    error: 'Say what the party meets.',
  });

export const tableSchema = z.object({
  name: nameField,
  formula: z
    .string()
    .trim()
    .superRefine((formula, context) => {
      const fault = diceFault(formula);
      if (fault) context.addIssue(fault);
    }),
  rows: z
    .array(rowSchema)
    .min(1, 'A table needs at least one row.')
    .max(LIMITS.tableRows, `A table can have at most ${LIMITS.tableRows} rows.`),
});

export type Table = z.infer<typeof tableSchema>;
export type TableRow = Table['rows'][number];
export type Range = Pick<TableRow, 'from' | 'to'>;

export function rangeText({ from, to }: Range): string {
  return from === to ? `${from}` : `${from}–${to}`;
}

/** Whether a row's text says no more than which table comes next. */
export function pointsOnly({ text, table }: TableRow): boolean {
  return table !== undefined && (text === '' || nameKey(text) === nameKey(table));
}

/** Gaps, overlaps and rows that the table's dice cannot reach, as sentences for the DM. */
export function tableWarnings({ formula, rows }: Table): string[] {
  const { min, max } = diceReach(parseDice(formula));
  const warnings: string[] = [];
  const warnOfGap = (gap: Range): void => {
    if (gap.from <= gap.to) warnings.push(`A roll of ${rangeText(gap)} has no row.`);
  };

  let covered = min - 1;
  for (const row of rows.toSorted((a, b) => a.from - b.from)) {
    const from = Math.max(row.from, min);
    const to = Math.min(row.to, max);
    if (from !== row.from || to !== row.to) {
      const how = from > to ? 'out of reach' : 'partly out of reach';
      const reach = rangeText({ from: min, to: max });
      warnings.push(`The row for ${rangeText(row)} is ${how}: ${formula} rolls ${reach}.`);
    }
    if (from > to) continue;
    warnOfGap({ from: covered + 1, to: from - 1 });
    if (from <= covered) {
      const shared = rangeText({ from, to: Math.min(to, covered) });
      warnings.push(`Rows overlap on ${shared}; the first of them is used.`);
    }
    covered = Math.max(covered, to);
  }
  warnOfGap({ from: covered + 1, to: max });
  return [...new Set(warnings)];
}

/** The names that a table's rows point at and no table has. */
export function missingTables(table: Table, tables: readonly Table[]): string[] {
  const names = new Set(table.rows.flatMap((row) => row.table ?? []));
  return [...names].filter((name) => !findNamed(tables, name));
}

export function refuseLoops(tables: readonly Table[]): void {
  const byKey = new Map(tables.map((table) => [nameKey(table.name), table]));
  const cleared = new Set<Table>();

  function visit(table: Table, path: readonly Table[]): void {
    if (cleared.has(table)) return;
    if (path.includes(table)) {
      const loop = [...path.slice(path.indexOf(table)), table].map(({ name }) => `“${name}”`);
      refuse(`Tables cannot roll on each other in a loop: ${loop.join(' → ')}.`, 'rows');
    }
    for (const row of table.rows) {
      const next = row.table === undefined ? undefined : byKey.get(nameKey(row.table));
      if (next) visit(next, [...path, table]);
    }
    cleared.add(table);
  }

  for (const table of tables) visit(table, []);
}
