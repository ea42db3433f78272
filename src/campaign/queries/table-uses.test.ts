import { expect, it } from 'vitest';
import { tableOf } from '../../model/tables/testing/tables';
import { commandsToRevise } from './table-uses';

it('has tables, prepared events and routes follow a table to its new name', () => {
  const tables = [
    tableOf('Moor', 'd2', [1, 1, 'Tracks', 'beasts'], [2, 2, '', 'Ghosts']),
    tableOf('Sea', 'd1', [1, 1]),
  ];
  const routes = [{ name: 'North', legs: [{ dayTable: 'Moor', nightTable: 'Beasts' }] }];
  const blank = { text: '' };
  const prepared = [{ id: 4, table: 'beasts', aloud: blank, secrets: blank }];
  const renamed = tableOf('Animals', 'd1', [1, 1]);
  expect(commandsToRevise('Beasts', renamed, { tables, routes, prepared })).toMatchObject([
    { table: renamed, replaces: 'Beasts' },
    {
      table: { rows: [{ text: 'Tracks', table: 'Animals' }, { table: 'Ghosts' }] },
      replaces: 'Moor',
    },
    { id: 4, prepared: { table: 'Animals' } },
    { route: { legs: [{ dayTable: 'Moor', nightTable: 'Animals' }] }, replaces: 'North' },
  ]);
});

it('keeps the name of a table that the journey under way rolls on', () => {
  const saved = {
    tables: [],
    prepared: [],
    routes: [],
    journey: { name: 'North', legs: [{ dayTable: 'Beasts' }] },
  };
  expect(commandsToRevise('Beasts', tableOf('Beasts', 'd1', [1, 1]), saved)).toHaveLength(1);
  expect(() => commandsToRevise('Beasts', tableOf('Animals', 'd1', [1, 1]), saved)).toThrow(
    '“North” uses',
  );
});
