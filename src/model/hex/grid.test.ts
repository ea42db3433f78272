import { expect, test } from 'vitest';
import { asLand, differences, landAt } from './grid';

const jungle = { dc: 15, country: 'forest', water: true, dayTable: 'Apes', lore: 'Vines' };

test.each([
  ['nothing', jungle, {}],
  ['a number', { ...jungle, dc: 20 }, { dc: 20 }],
  ['a tick more', { ...jungle, road: true }, { road: true }],
  ['another table', { ...jungle, dayTable: 'Bats' }, { dayTable: 'Bats' }],
  [
    'all that can be taken away',
    { dc: 15, water: false },
    { water: false, lacks: ['country', 'dayTable', 'lore'] },
  ],
])('a hex that differs from its brush in %s keeps just that', (_, land, keyed) => {
  expect(differences(land, jungle)).toEqual(keyed);
  const grid = { brushes: [{ id: 0, ...jungle }], paint: [], key: { '0505': keyed } };
  expect(asLand(landAt(grid, [5, 5]))).toEqual(land);
});
