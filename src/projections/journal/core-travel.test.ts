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
    /Ash .* 12 miles.*two hours .* 6 miles.*(forced march|long day).*3 rations.*without food/is,
  );
});

it('tells quiet days in one line, for as long as the pace holds', () => {
  const legs = [{ ...MOOR, miles: 400, country: 'hill' }];
  const found = { 'forage/c3': [20], 'haul/c3': [2] };
  const trip = setOut('core', { legs })
    .to('6/morning', found)
    .to('9/morning', { morning: { pace: 'slow' }, 'forage/c3': [1] });
  expect(textOf(trip)).toMatch(
    /In four quiet days Ash led the party 96 miles through the hills\. Cor\D* 8 rations.*In three quiet days at a slow pace Ash led the party 54 miles/s,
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
