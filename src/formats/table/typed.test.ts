import { expect, it } from 'vitest';
import { tableOf } from '../../model/tables/testing/tables';
import { tableFrom, typedFrom } from './typed';

const typed = (formula, ...rows) => ({
  name: 'Moor',
  formula,
  rows: rows.map(([roll, text]) => ({ roll, text, table: '' })),
});

it('numbers the rows and picks the dice when the DM does not', () => {
  expect(tableFrom(typed('', ['', 'Fog'], ['2-3', 'Eels'], ['', ''], ['', 'A hag']))).toEqual(
    tableOf('Moor', '1d4', [1, 1, 'Fog'], [2, 3, 'Eels'], [4, 4, 'A hag']),
  );
});

it('gives back a table that is opened and saved unchanged', () => {
  const table = tableOf('Moor', '1d8-5', [-4, -2], [-1, 0, '', 'Beasts'], [1, 3]);
  expect(tableFrom(typedFrom(table))).toEqual(table);
});

it.each([
  [typed('d6', ['', ''], ['6-1', 'Fog']), 'rows.1.roll'],
  [typed('d6', ['1', ' ']), 'rows.0.text'],
  [typed('d6', ['', ''], ['1', 'Fog'.repeat(7000)]), 'rows.1.text'],
  [typed('d6', ['', ''], ['1-2000000', 'Fog']), 'rows.1.roll'],
  [typed('six', ['1+', 'Fog']), 'formula'],
])('names the field at fault: %#', (table, field) => {
  expect(() => tableFrom(table)).toThrow(expect.objectContaining({ field }));
});
