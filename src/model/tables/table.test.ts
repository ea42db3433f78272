import { expect, it } from 'vitest';
import { checked } from '../../base/fields';
import { missingTables, refuseLoops, tableSchema, tableWarnings } from './table';
import { tableOf } from './testing/tables';

it('has no warning for rows that cover the dice once, in any order', () => {
  expect(tableWarnings(tableOf('Moor', '2d6', [7, 12], [2, 6]))).toEqual([]);
});

it('warns of gaps, overlaps and rows out of reach', () => {
  expect(tableWarnings(tableOf('Moor', '2d6', [1, 3], [6, 9], [8, 11], [14, 14]))).toEqual([
    'The row for 1–3 is partly out of reach: 2d6 rolls 2–12.',
    'A roll of 4–5 has no row.',
    'Rows overlap on 8–9; the first of them is used.',
    'The row for 14 is out of reach: 2d6 rolls 2–12.',
    'A roll of 12 has no row.',
  ]);
});

it.each([
  [tableOf('Moor', 'twenty', [1, 1]), 'formula'],
  [tableOf('Moor', 'd6', [3, 1]), 'rows.0.to'],
  [tableOf('Moor', 'd6', [1, 6, ' ']), 'rows.0.text'],
  [tableOf('Moor', 'd6'), 'rows'],
])('says where a table is at fault', (table, field) => {
  expect(() => checked(tableSchema, table)).toThrow(expect.objectContaining({ field }));
});

it('refuses a loop and names it, but lets two rows share a table', () => {
  const moor = tableOf('Moor', 'd2', [1, 1, '', 'beasts'], [2, 2, '', 'Beasts']);
  expect(() => refuseLoops([moor, tableOf('Beasts', 'd1', [1, 1])])).not.toThrow();
  expect(() => refuseLoops([moor, tableOf('Beasts', 'd1', [1, 1, '', 'MOOR'])])).toThrow(
    '“Moor” → “Beasts” → “Moor”',
  );
});

it('lists the tables that rows point at in vain', () => {
  const moor = tableOf('Moor', 'd2', [1, 1, '', 'beasts'], [2, 2, '', 'Ghosts']);
  expect(missingTables(moor, [tableOf('Beasts', 'd1', [1, 1])])).toEqual(['Ghosts']);
});
