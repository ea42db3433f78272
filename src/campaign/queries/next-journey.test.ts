import { expect, it } from 'vitest';
import { legSchema } from '../../model/route/leg';
import { ASH, DUN, MOOR, setOut } from '../testing/table';
import { afterJourney, prospectOf } from './prospect';

it('plans the next journey from the end of the one under way', () => {
  const { state } = setOut('long', { rations: 30 }).to('2/day');
  expect(prospectOf(state, [legSchema.parse(MOOR)], 'long', false)).toMatchObject({
    from: 5,
    outlook: { arrival: 9 },
    rations: 20,
    spokenFor: 16,
  });
  expect(afterJourney(state).rations).toBe(10);
});

it('keeps the next journey’s roles out of the present one', () => {
  const lineup = { 'daily.travel': { [DUN]: 'guide' } };
  const trip = setOut('daily').to('2/dawn').and({ type: 'SetLineup', lineup, next: true });
  expect(trip.question.suggested.guide).toBe(ASH);
  expect(afterJourney(trip.state).lineup).toEqual(lineup);
  trip.to().and({ type: 'StartJourney', name: 'On', rules: 'daily', legs: [MOOR] });
  expect(trip.question.suggested.guide).toBe(DUN);
});
