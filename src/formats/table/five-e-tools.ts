import { z } from 'zod';
import { filledRows, type Grid } from '../sheet/grid';
import { withoutTags } from './markup';

const text = z.union([z.string(), z.number()]).transform(String);
const roll = z.object({
  min: z.int().optional(),
  max: z.int().optional(),
  exact: z.int().optional(),
});

function rollText({ exact, min, max }: z.infer<typeof roll>): string {
  return exact === undefined ? `${min} to ${max === 0 ? 100 : (max ?? min)}` : String(exact);
}

const cell = z
  .union([
    text,
    z.object({ roll }).transform((each) => rollText(each.roll)),
    z.object({ entry: text }).transform(({ entry }) => entry),
    z.object({ entries: z.array(text.catch('')) }).transform(({ entries }) => entries.join(' ')),
  ])
  .catch('');
const cells = z.array(cell);

const tableSchema = z.object({
  name: text.optional(),
  caption: text.optional(),
  colLabels: cells.default([]),
  rows: z.array(z.union([cells, z.object({ row: cells }).transform(({ row }) => row)])),
});

/** The random encounters have a shape of their own. */
const encounterSchema = z.object({
  name: text,
  tables: z.array(
    z.object({
      caption: text.optional(),
      minlvl: z.int().optional(),
      maxlvl: z.int().optional(),
      diceExpression: text.default('Roll'),
      table: z.array(roll.extend({ result: cell })),
    }),
  ),
});

const fileSchema = z.union([
  tableSchema.transform((table) => [table]),
  z
    .object({
      table: z.array(tableSchema).default([]),
      tableGroup: z.array(z.object({ tables: z.array(tableSchema) })).default([]),
      encounter: z.array(encounterSchema).default([]),
    })
    .transform(({ table, tableGroup, encounter }) => [
      ...table,
      ...tableGroup.flatMap(({ tables }) => tables),
      ...encounter.flatMap(({ name, tables }) =>
        tables.map(({ caption, minlvl, maxlvl, diceExpression, table: rows }) => ({
          name: caption ?? (minlvl ? `${name}, levels ${minlvl}–${maxlvl}` : name),
          caption,
          colLabels: [diceExpression, 'Encounter'],
          rows: rows.map((row) => [rollText(row), row.result]),
        })),
      ),
    ]),
]);

/** Each table of a 5etools file as cells, under its headings. None if it is another kind of file. */
export function fiveEToolsGrids(json: unknown): Grid[] {
  return (fileSchema.safeParse(json).data ?? []).map(({ name, caption, colLabels, rows }) => ({
    name: withoutTags(name ?? caption ?? ''),
    rows: filledRows(
      [colLabels.map(withoutTags), ...rows].map((row, number) => ({ number, cells: row })),
    ),
  }));
}
