import { describe, expect, it } from 'vitest';
import { ASH, COR, DUN, four, setOut } from '../../../campaign/testing/table';

const supper = (given, options) => setOut('daily', options).to('night', given);

it('forages nothing for the dead', () => {
  const trip = supper(
    { dusk: { foragers: [ASH], encampers: [COR] }, dawn: { scout: COR } },
    { party: four({ Dun: { exhaustion: 6 } }) },
  );
  expect(trip.events('Foraged')).toMatchObject([{ rations: 3 }]);
});

describe('unsafe food', () => {
  it('that the Cook spots brings no saves', () => {
    const party = four({ Cor: { utensils: true } });
    const saves = (face) =>
      supper(
        { dusk: { foragers: [ASH], cook: COR }, forage: [5], ingredients: [face] },
        { party },
      ).roll('sick/c1') !== undefined;
    expect([12, 13].map(saves)).toEqual([true, false]);
  });

  it('is saved against before hunger, and each pass raises the DC', () => {
    const trip = supper({
      dusk: { foragers: [ASH], fasting: [DUN] },
      forage: [5],
      'sick/c4': [20],
    });
    expect(['sick/c4', 'hunger/c4'].map((key) => trip.roll(key)?.dc.value)).toEqual([12, 14]);
  });
});

describe('the meal', () => {
  it('has no bonus from a Cook without the utensils', () => {
    expect(supper({ dusk: { cook: COR } }).roll('cook').bonus).toEqual([]);
  });

  it('when ruined costs a second ration for each who eats, and none for one who fasts', () => {
    expect(supper({ dusk: { cook: COR, fasting: [DUN] }, cook: [5] }).state.rations).toBe(34);
  });

  it('brings no Hit Dice when it is ruined, or when nobody cooks', () => {
    const party = four({ Ash: { hitDice: 0 } });
    const hitDice = (cook) => supper({ dusk: { cook }, cook: [5] }, { party }).who(ASH).hitDice;
    expect([COR, null].map(hitDice)).toEqual([0, 0]);
  });
});
