import { expect, it } from 'vitest';
import { ASH, four, setOut } from '../../../src/campaign/testing/table';
import { draftOf, revise } from './sheet-draft';

function edited(changes, ash = {}) {
  const trip = setOut('daily', { party: four({ Ash: { hp: 20, hitDice: 1, ...ash } }) });
  const before = trip.entries.length;
  revise(trip, trip.who(ASH), { ...draftOf(trip.who(ASH)), ...changes });
  return { ...trip.who(ASH), entries: trip.entries.length - before };
}

it('logs nothing when nothing was changed', () => {
  expect(edited({}).entries).toBe(0);
});

it('adds what a new level brings, and keeps the wounds', () => {
  expect(edited({ level: 5, maxHp: 37 })).toMatchObject({ hp: 27, hitDice: 2, entries: 1 });
});

it('takes typed hit points as they are, even along with a new level', () => {
  expect(edited({ level: 5, maxHp: 37, hp: 35 }).hp).toBe(35);
});

it('reaches typed hit points when exhaustion halves the maximum in the same edit', () => {
  expect(edited({ exhaustion: 4, hp: 12 })).toMatchObject({ exhaustion: 4, hp: 12 });
});

it('reads emptied fields as full health', () => {
  const emptied = { hp: undefined, hitDice: undefined, exhaustion: undefined };
  expect(edited(emptied, { exhaustion: 4 })).toMatchObject({ hp: 30, hitDice: 4, exhaustion: 0 });
});

it('refuses more Hit Dice than levels, by that field', () => {
  expect(() => edited({ hitDice: 5 })).toThrow(expect.objectContaining({ field: 'hitDice' }));
});
