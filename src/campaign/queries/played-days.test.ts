import { expect, it } from 'vitest';
import { initialState } from '../../engine/state/state';
import { MOOR, setOut } from '../testing/table';
import { playedDays } from './played-days';

it('does not give one journey’s last day the end of a next that never set out', () => {
  const trip = setOut('daily', { legs: [{ ...MOOR, miles: 10 }] })
    .to()
    .and({ type: 'StartJourney', name: 'Back', rules: 'daily', legs: [MOOR] })
    .and({ type: 'AbandonJourney' });
  const events = playedDays(initialState('test'), trip.entries).flatMap((day) => day.events);
  expect(events.filter(({ type }) => type === 'JourneyEnded')).toMatchObject([{ how: 'arrived' }]);
});
