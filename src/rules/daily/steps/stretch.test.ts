import { describe, expect, it } from 'vitest';
import { outlookOf } from '../../../campaign/pending';
import { ASH, BREE, COR, DUN, four, MOOR, setOut } from '../../../campaign/testing/table';

const daily = (options) => setOut('daily', options);
const left = (trip) => outlookOf(trip.state).left;
const open = (trip) => trip.question.rolls[0];
const FEN = { name: 'The fen', miles: 50, dc: 15 };
const INTO_THE_FEN = [{ ...MOOR, miles: 10 }, FEN];

describe('mapping', () => {
  const dawn = { cartographer: COR };

  it('is tried again on a second leg of the same day', () => {
    const trip = daily({ legs: INTO_THE_FEN }).to('dusk', { dawn, 'map/1': [2] });
    expect(trip.roll('map/2')?.dc.value).toBe(15);
  });

  it('helps the Guide at once, and on that leg only', () => {
    const trip = daily({ legs: INTO_THE_FEN }).to('dusk', { dawn });
    expect(['guide/1', 'guide/2'].map((key) => trip.roll(key).advantage)).toEqual([['mapped'], []]);
  });

  it('keeps the Cartographer from helping the Travellers', () => {
    const trip = daily().to('guide/1', { dawn }).and({ type: 'CallObstacle', ability: 'str' });
    expect(open(trip)).toMatchObject({ who: DUN, helpers: [] });
  });
});

describe('a party that goes the wrong way', () => {
  it('adds each stretch to its miles off course', () => {
    const lost = { dawn: { badWeather: true }, 'guide/1': [5], 'guide/2': [5] };
    expect(left(daily().to('dusk', lost))).toBe(110);
  });

  it('stays on the leg where it left the route', () => {
    const trip = daily({ legs: INTO_THE_FEN }).to('camp', { 'guide/2': [2] });
    expect([left(trip), open(trip).dc.value]).toEqual([60, 15]);
  });
});

describe('a surprise on the road', () => {
  const given = { 'scout/1': [2], 'surprise/1/c2': [9] };

  it('takes only those who fail their own check', () => {
    expect(daily().to('encounter/1', given).question.encounter.surprised).toEqual([BREE]);
  });

  it('is at the DC of the leg on which the stretch began, for the animals too', () => {
    const trip = daily({ legs: INTO_THE_FEN, animals: true }).to('guide/2', given);
    expect(['surprise/1/c1', 'animals/1'].map((key) => trip.roll(key).dc.value)).toEqual([10, 10]);
  });

  it('startles the animals on that stretch only', () => {
    const trip = daily({ animals: true }).to('dusk', { ...given, 'scout/2': [9] });
    expect(trip.events('AnimalsSettled')).toHaveLength(1);
  });

  it('spares nobody the rush save, which follows the animals', () => {
    const trip = daily({ animals: true }).to('animals/1', { ...given, dawn: { pace: 'rush' } });
    expect(open(trip.and({ type: 'Roll', key: trip.question.key })).key).toBe('1/1/rush/1/c1');
  });
});

it('makes an obstacle’s Constitution check a check, which one level of exhaustion hinders', () => {
  const trip = daily({ party: four({ Cor: { exhaustion: 1 } }) })
    .to('guide/1')
    .and({ type: 'CallObstacle', ability: 'con' });
  expect(open(trip).disadvantage).toEqual(['exhaustion 1']);
});

it('makes no daily save after a last stretch that arrives', () => {
  const trip = daily({ legs: [{ ...MOOR, miles: 20 }] }).to(null);
  expect(trip.roll(`daily/${ASH}`)).toBeUndefined();
});

describe('the extra stretch', () => {
  const dusk = { plan: 'press-on' };

  it('has the day’s weather', () => {
    expect(left(daily().to('2/dawn', { dawn: { badWeather: true }, dusk }))).toBe(85);
  });

  it('has the day’s Cartographer', () => {
    const legs = [{ ...MOOR, miles: 20 }, FEN];
    const trip = daily({ legs }).to('2/dawn', { dawn: { cartographer: COR }, dusk });
    expect(trip.roll('map/3')?.who).toBe(COR);
  });
});

it('suggests that the best at Animal Handling rolls for the Travellers, if there are animals', () => {
  const party = [...four(), { name: 'Eve', bonus: { animalHandling: 4 } }];
  const lead = (animals) => daily({ party, animals }).question.suggested.leadTraveller;
  expect([lead(true), lead(false)]).toEqual(['c5', undefined]);
});
