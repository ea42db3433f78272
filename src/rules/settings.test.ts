import { describe, expect, it } from 'vitest';
import { ASH, BREE, COR, four, setOut } from '../campaign/testing/table';

const daily = (options) => setOut('daily', options);

it('asks no save for a normal day if the setting says so, but still for a rush', () => {
  const trip = daily({ settings: { dailySave: false } }).to('2/dusk', {
    '2/dawn': { pace: 'rush' },
  });
  expect([trip.roll('daily/c1'), trip.roll('rush/3/c1').who]).toEqual([undefined, ASH]);
});

describe('a journey whose settings are changed on the way', () => {
  const changed = (settings, options) => daily(options).and({ type: 'ChangeSettings', settings });

  it('regains Hit Dice by the edition that it started with', () => {
    const trip = changed({ edition: '2024' }, { party: four({ Ash: { hitDice: 0 } }) });
    expect(trip.to('2/dawn').who(ASH).hitDice).toBe(2);
  });

  it('stacks advantage as it did at the start', () => {
    const dusk = { encampers: [ASH, BREE, COR] };
    expect(changed({ stackAdvantage: false }).to('camp', { dusk }).question.rolls[0].count).toBe(3);
  });
});
