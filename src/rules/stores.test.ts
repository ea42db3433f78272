import { describe, expect, it } from 'vitest';
import { warningsOf } from '../campaign/guards/guards';
import { playOn } from '../campaign/play-on';
import { prospectOf } from '../campaign/queries/prospect';
import { stocksOf } from '../campaign/queries/stock';
import { ASH, BREE, DUN, four, MOOR, setOut } from '../campaign/testing/table';
import { difference } from '../contest/correction';
import { legSchema } from '../model/route/leg';

const watered = (water, gallons = water) => ({
  settings: { water: true },
  prepare: [
    { type: 'SetWaterCapacity', gallons },
    { type: 'Correct', why: 'restock', pools: { water } },
  ],
});
const supply = (name, amount, more) => ({ type: 'SaveSupply', supply: { name, ...more }, amount });
const FAR = [{ ...MOOR, miles: 400 }];

describe('water', () => {
  it('is drunk twice as fast on a day that hot weather proposes to call hot', () => {
    const trip = setOut('daily', watered(20)).and({ type: 'SetWeather', weather: 'heat' });
    expect(trip.question.suggested.hot).toBe(true);
    expect(trip.to('3/dawn').state.pools.water).toBe(8);
  });

  it.each([
    ['daily', { dusk: { eatFirst: [DUN] } }, '2/dawn'],
    ['long', { day: { drinkFirst: [DUN] } }, '2/day'],
  ])('goes first to whom the DM says, under the %s rules', (rules, given, until) => {
    const { party } = setOut(rules, watered(2)).to(until, given).state;
    expect(party.map(({ exhaustion }) => exhaustion)).toEqual([0, 1, 1, 0]);
  });

  it.each(['daily', 'long'])('runs dry on the day that the %s plan says', (rules) => {
    const legs = [
      { name: 'River', miles: 50, dc: 10, water: true },
      { name: 'Sands', miles: 120, dc: 10, hot: true },
    ].map((leg) => legSchema.parse(leg));
    const trip = setOut(rules, { ...watered(0, 20), legs });
    const { water } = prospectOf(trip.state, legs, rules, true);
    expect(water.needed).toBe(48);
    trip.to(`${water.dryOn + 2}/${rules === 'daily' ? 'dawn' : 'day'}`);
    expect(trip.events('WentShort')).toHaveLength(1);
  });

  it('calls for another Guide that same day, if thirst kills the one of a long journey', () => {
    const party = four({ Ash: { exhaustion: 5 } });
    const trip = setOut('long', { ...watered(0), party }).to('2/day');
    expect([trip.who(ASH).dead, trip.state.journey.guide]).toEqual([true, BREE]);
  });

  it('is part of what a contest would have changed', () => {
    const trip = setOut('daily', watered(20));
    const { state: before } = trip;
    expect(difference(before, trip.to('2/dawn').state).pools).toEqual({ water: -4 });
  });
});

describe('the DM’s own supplies', () => {
  it('stop "play on" once as one runs out, and again only after a restock', () => {
    const prepare = [supply('Torches', 3, { use: 2 })];
    const trip = setOut('long', { legs: FAR, prepare }).to('2/day');
    const onward = () => {
      trip.and({ type: 'Choose', key: trip.question.key, answer: trip.question.suggested });
      playOn(trip);
      return trip.state.journey.day;
    };
    expect(onward()).toBe(3);
    trip.to('4/day');
    expect(trip.question.pause).toBe(false);
    trip.and({ type: 'Correct', why: 'restock', pools: { s1: 1 } });
    expect([onward(), trip.events('SupplyRanOut').length]).toEqual([5, 2]);
  });

  it('pay wages and prices, and total them at the journey’s close', () => {
    const prepare = [
      supply('Gold', 50, { money: true }),
      supply('Salve', 99, { use: 1, per: 'head' }),
      supply('Fodder', 99, { use: 2, per: 'animal' }),
      {
        type: 'SetFollowers',
        followers: [
          { name: 'Mule', animal: true },
          { name: 'Pip', wage: 0.2 },
        ],
      },
      { type: 'Correct', why: 'restock', rations: 10, price: 5 },
    ];
    const trip = setOut('daily', { legs: [{ ...MOOR, miles: 60 }], prepare }).to();
    expect(trip.events('JourneyEnded')[0].spent).toEqual([
      { name: 'Gold', amount: 5.6 },
      { name: 'Salve', amount: 12 },
      { name: 'Fodder', amount: 6 },
    ]);
    expect(stocksOf(trip.state)[1]).toMatchObject({ amount: 44.4, days: 222 });
  });

  it('never give a removed supply’s id to another', () => {
    const prepare = [supply('Oil', 3), { type: 'RemoveSupply', id: 's1' }, supply('Rope', 1)];
    expect(setOut('daily', { prepare }).state.supplies).toMatchObject([{ id: 's2' }]);
  });

  it('ask before a price that the purse cannot meet', () => {
    const { state } = setOut('daily', { prepare: [supply('Gold', 4, { money: true })] });
    const asked = (price) =>
      warningsOf(state, [{ type: 'Correct', why: 'restock', rations: 1, price }]);
    expect([asked(4), asked(5)]).toMatchObject([[], [{ goAhead: 'Pay all there is' }]]);
  });
});

it('has a follower that is an animal bolt, and no other', () => {
  const atRisk = (animal) =>
    setOut('daily', {
      prepare: [{ type: 'SetFollowers', followers: [{ name: 'Bess', animal }] }],
    }).to('encounter/1', { 'scout/1': [2], 'surprise/1/c1': [1] }).question.animalsAtRisk;
  expect([atRisk(true), atRisk(false)]).toEqual([true, false]);
});
