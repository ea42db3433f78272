import { describe, expect, it } from 'vitest';
import { ASH, BREE, four, setOut } from '../../campaign/testing/table';

describe('a rest somewhere safe', () => {
  const home = (options) => setOut('daily', options).and({ type: 'AbandonJourney' });

  it('removes exhaustion even where a rest on the road does not', () => {
    const party = four({ Ash: { exhaustion: 2 } });
    const trip = home({ party, settings: { roadRestRecovers: false } });
    expect(trip.and({ type: 'RestSafely' }).who(ASH).exhaustion).toBe(1);
  });

  it('restores hit points to the halved maximum, rounded down', () => {
    const trip = home({ party: four({ Ash: { maxHp: 31, hp: 1, exhaustion: 5 } }) });
    expect(trip.and({ type: 'RestSafely' }).who(ASH)).toMatchObject({ exhaustion: 4, hp: 15 });
  });

  it('does nothing for the dead', () => {
    const trip = home({ party: four({ Bree: { hp: 0, exhaustion: 6 } }) });
    expect(trip.and({ type: 'RestSafely' }).who(BREE)).toMatchObject({ exhaustion: 6, hp: 0 });
  });
});
