import { describe, expect, it } from 'vitest';
import { stocksOf } from '../../campaign/queries/stock';
import { ASH, BREE, DUN, four, setOut } from '../../campaign/testing/table';

const daily = (options) => setOut('daily', options);
const days = ({ state }) => stocksOf(state)[0].days;

describe('the rations', () => {
  it('last fewer days with a hireling to feed', () => {
    const hired = daily().and({ type: 'AddCharacter', sheet: { name: 'Pip', hireling: true } });
    expect([days(daily()), days(hired)]).toEqual([10, 8]);
  });

  it('no longer feed a character who has left', () => {
    const trip = daily().and({ type: 'SetPresence', who: DUN, presence: 'left' });
    expect(trip.to('2/dawn', { dusk: { foragers: [] } }).state.rations).toBe(37);
  });
});

it('takes Hit Dice from the after-fight grid, between none and the character’s level', () => {
  const trip = daily({ party: four({ Bree: { hitDice: 1 } }) }).and({
    type: 'Correct',
    why: 'fight',
    party: [
      { who: ASH, hitDice: -1 },
      { who: BREE, hitDice: 9 },
      { who: DUN, hitDice: -9 },
    ],
  });
  expect(trip.state.party.map(({ hitDice }) => hitDice)).toEqual([3, 4, 4, 0]);
});

it('raises a proficient skill with the level that raises the proficiency bonus', () => {
  const scores = { str: 10, dex: 10, con: 10, int: 10, wis: 14, cha: 10 };
  const abilities = { scores, proficiencies: { survival: 1 } };
  const trip = daily({ party: four({ Ash: { abilities } }) });
  expect(trip.who(ASH).bonus.survival).toBe(4);
  const sheet = { name: 'Ash', level: 5, maxHp: 36, abilities };
  expect(trip.and({ type: 'ReviseCharacter', who: ASH, sheet }).who(ASH).bonus.survival).toBe(5);
});
