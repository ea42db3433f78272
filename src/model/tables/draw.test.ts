import { expect, it } from 'vitest';
import { drawFromTable } from './draw';
import { showing, tableOf } from './testing/tables';

const tables = [
  tableOf(
    'Moor',
    'd6',
    [1, 2, '2d4 wolves'],
    [3, 3, 'Tracks', 'beasts'],
    [4, 4, '', 'Beasts'],
    [5, 5, '', 'Ghosts'],
  ),
  tableOf('Beasts', 'd2', [1, 1, '1d4 boars'], [2, 2, '', 'Moor']),
];

it.each([
  ['the dice in a row', [2, 3, 4], 0, '7 wolves'],
  ['a nested table', [3, 1, 2], 1, 'Tracks: 2 boars'],
  ['a row that only points', [4, 1, 3], 2, '3 boars'],
  ['a gap', [6], null, 'An encounter of the DM’s choosing'],
])('draws through %s', (_, faces, row, text) => {
  expect(drawFromTable(tables, 'moor', showing(...faces))).toEqual({ row, text });
});

it.each([
  ['a table that is gone', [5], 3, 'Ghosts'],
  ['a loop', [4, 2], 2, 'Moor'],
])('names %s to the DM alone', (_, faces, row, name) => {
  expect(drawFromTable(tables, 'moor', showing(...faces))).toEqual({
    row,
    text: 'An encounter of the DM’s choosing',
    secret: `The table “${name}” could not be rolled on.`,
  });
});

it('rolls only the row’s own dice when the DM picks it', () => {
  expect(drawFromTable(tables, 'Moor', showing(1, 1), 0)).toEqual({ row: 0, text: '2 wolves' });
});
