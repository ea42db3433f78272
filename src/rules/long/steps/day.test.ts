import { describe, expect, it } from 'vitest';
import { ASH, BREE, COR, DUN, four, setOut } from '../../../campaign/testing/table';

const days = (count, name = 'The wold') => ({ name, miles: 20 * count, dc: 10 });
const long = (options) => setOut('long', { legs: [days(12)], rations: 400, ...options });
const roundDays = (trip) =>
  trip
    .events('Rolled')
    .flatMap(({ roll }) => /^\d+\/(\d+)\/check\/c1$/.exec(roll.key)?.[1] ?? [])
    .map(Number);

describe('a ration', () => {
  it('is eaten on a rest day too', () => {
    expect(long().to('2/day', { '1/day': { rest: true } }).state.rations).toBe(396);
  });

  it('is not eaten by the dead', () => {
    expect(long({ party: four({ Dun: { exhaustion: 6 } }) }).to('2/day').state.rations).toBe(397);
  });
});

describe('the shares of a check', () => {
  it('carry across legs', () => {
    expect(roundDays(long({ legs: [days(4), days(4, 'The downs')] }).to(null))).toEqual([6]);
  });

  it('carry what is over a whole one into the next round', () => {
    // Two days of autumn and two of winter come to 7/6.
    const trip = long({ today: { year: 2024, month: 10, day: 29 } }).to('5/day');
    expect([roundDays(trip), trip.state.journey.progress.shares]).toEqual([[4], 10]);
  });

  it('go to 0 with a short journey’s only round, so that lost days start afresh', () => {
    const trip = long({ legs: [days(5)] }).to(null, { '5/check/c1': [1], lost: [1] });
    expect(roundDays(trip)).toEqual([5, 11]);
  });

  it('do not carry into the next journey', () => {
    const trip = long({ legs: [days(8)] }).to(null);
    trip.and({ type: 'StartJourney', name: 'Back', rules: 'long', legs: [days(8)] });
    expect(roundDays(trip.to(null))).toEqual([6, 6]);
  });
});

it('offers the best at Survival as Huntsman, but never the Guide', () => {
  const party = four({ Ash: { bonus: { survival: 9 } }, Cor: { bonus: { survival: 5 } } });
  const roles = { [ASH]: 'guide', [BREE]: 'lookout', [COR]: 'scout', [DUN]: 'scout' };
  const trip = long({ party, rations: 0 }).to('huntsman', { 'roles/1': { roles } });
  expect(trip.question.suggested.who).toBe(COR);
});
