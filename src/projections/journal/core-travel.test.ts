import { expect, it } from 'vitest';
import { MOOR, setOut } from '../../campaign/testing/table';
import { textOf } from './testing/journals';

it('tells a hard day of core travel', () => {
  const trip = setOut('core', { rations: 0 }).to('2/morning', {
    morning: { extraHours: 2 },
    navigate: [2],
    astray: [5],
    'forage/c3': [20],
    'haul/c3': [3],
  });
  expect(textOf(trip)).toMatch(
    /lost the way.* 12 miles.*two hours and another 6 miles.*forced march.*3 rations.*without food/s,
  );
});

it('keeps an encounter from the players until it has really come', () => {
  const day = (face) =>
    setOut('core', { legs: [MOOR] }).to('2/morning', {
      'encounter/day': [face],
      'encounter/day/met': { wavedOff: true },
    });
  expect(day(20).events('EncounterBegan')).toHaveLength(1);
  expect(textOf(day(20), { dice: true })).toBe(textOf(day(3), { dice: true }));
});
