import { expect, it } from 'vitest';
import { daysByLeg } from '../../rules/daily/state/distance';
import { MOOR, setOut } from '../testing/table';
import { prospectOf } from './prospect';

const LEGS = [
  { ...MOOR, miles: 25 },
  { ...MOOR, name: 'The ford', miles: 4 },
  { ...MOOR, name: 'The fen', miles: 30, difficult: true },
];

it('plans the days and rations that a day-by-day trip takes when nobody fails', () => {
  const trip = setOut('daily', { legs: LEGS, rations: 100 });
  const { days, rations, outlook } = prospectOf(
    { ...trip.state, journey: null },
    LEGS,
    'daily',
    false,
  );
  trip.to(null, { dusk: { foragers: [] } });
  expect([days, rations]).toEqual([5, 16]);
  expect([trip.state.today, 100 - trip.state.rations]).toEqual([outlook.arrival, rations]);
});

it('counts each day to the leg on which it dawns', () => {
  expect(daysByLeg(LEGS)).toEqual([2, 0, 3]);
});

it('has no figures for a leg that is cut behind the party', () => {
  const { state } = setOut('long').to('4/day');
  const cut = (miles) =>
    prospectOf(state, [{ ...state.journey.legs[0], miles }, ...state.journey.legs], 'long', true);
  expect(() => cut(59)).toThrow('already travelled 60 miles of this leg');
  expect(cut(60).days).toBe(5);
});
