import { describe, expect, it } from 'vitest';
import { ASH, BREE, COR, DUN, four, setOut } from '../../../campaign/testing/table';

const daily = (options) => setOut('daily', options);

describe('two or more shifts on watch', () => {
  const dusk = { watch: [[ASH], [ASH], [ASH], [BREE]] };

  it('leave no rest', () => {
    expect(daily().to('2/dawn', { dusk }).events('LongRestFinished')).toMatchObject([
      { who: [BREE, COR, DUN] },
    ]);
  });

  it('leave no chance to spend Hit Dice', () => {
    const watch = [[ASH], [ASH], [COR], [DUN]];
    expect(daily().to('hit-dice', { dusk: { watch } }).question.cast).toEqual([BREE, COR, DUN]);
  });
});

it('walks an extra stretch for a rest given up to march, and none for staying up', () => {
  const walked = (rest) => daily().to('2/dawn', { night: { rest } }).state.journey.progress.walked;
  expect(['restart', 'stay-up', 'march'].map(walked)).toEqual([20, 20, 30]);
});

describe('a long rest on the road', () => {
  it('spends the character’s own Hit Dice, and regains some only afterwards', () => {
    const party = four({ Ash: { hp: 5, hitDie: 12 } });
    const trip = daily({ party }).to('2/dawn', { 'hit-dice': { spend: { [ASH]: 3 } } });
    expect([trip.roll('heal/c1').sides, trip.who(ASH).hitDice]).toEqual([12, 3]);
  });

  it('regains Hit Dice without supper', () => {
    const trip = daily({ party: four({ Ash: { hitDice: 0 } }), rations: 0 });
    expect(trip.to('2/dawn').who(ASH).hitDice).toBe(2);
  });

  it('removes no exhaustion if the setting says so', () => {
    const party = four({ Ash: { exhaustion: 2 } });
    const trip = daily({ party, settings: { roadRestRecovers: false } });
    expect(trip.to('2/dawn').who(ASH).exhaustion).toBe(2);
  });
});
