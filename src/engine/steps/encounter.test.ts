import { expect, it } from 'vitest';
import { MOOR, setOut } from '../../campaign/testing/table';

it('draws an encounter in the night from the day’s table, if the leg has no other', () => {
  const table = { name: 'Moor', formula: '1d2', rows: [{ from: 1, to: 2, text: 'Wolves' }] };
  const trip = setOut('daily', {
    prepare: [{ type: 'SaveTable', table }],
    legs: [{ ...MOOR, dayTable: 'Moor' }],
  }).to('2/dawn', { camp: [9] });
  expect(trip.events('EncounterDrawn')).toMatchObject([{ text: 'Wolves' }]);
});
