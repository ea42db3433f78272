import { expect, it } from 'vitest';
import { drawFromTable } from './draw';
import { STARTERS } from './starters';
import { tableSchema, tableWarnings } from './table';

it.each(STARTERS.flatMap(({ day, night }) => [day, night]))(
  '$name is whole, and its dice roll',
  (table) => {
    expect(tableWarnings(tableSchema.parse(table))).toEqual([]);
    for (const row of table.rows.keys())
      expect(drawFromTable([table], table.name, () => 1, row).text).not.toMatch(/\dd\d|\b1 /);
  },
);
