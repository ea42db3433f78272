import { expect, it } from 'vitest';
import { four, setOut } from '../testing/table';
import { rollWords } from './roll-words';

it.each([
  { faces: [14, 6], kept: [false, true] },
  { faces: [6, 14], kept: [true, false] },
  { faces: [6, 6], kept: [true, false] },
])('marks the one die that disadvantage keeps of $faces', ({ faces, kept }) => {
  const party = four({ Bree: { exhaustion: 1 } });
  const roll = setOut('daily', { party }).to('guide/2', { 'scout/1': faces }).roll('scout/1');
  expect(rollWords(roll, () => 'Bree').dice.map((die) => die.kept)).toEqual(kept);
});

it('names the faces of several Hit Dice before their sum', () => {
  const trip = setOut('daily', { party: four({ Ash: { hp: 5 } }) }).to('2/dawn', {
    'hit-dice': { spend: { c1: 2 } },
    'heal/c1': [6, 7],
  });
  expect(rollWords(trip.roll('heal/c1'), () => 'Ash').figures).toBe('6 and 7 = 13');
});
