import { departureDay, type State } from '../../campaign/state';
import type { Leg } from '../../route/leg';
import type { Outlook } from '../rule-set';
import { totalDays, wholeDays } from './length';
import { roundsAhead } from './schedule';

export function planned(state: State, legs: readonly Leg[]): Outlook {
  const left = wholeDays(legs);
  const firstDay = departureDay(state);
  const rounds = roundsAhead(
    { left, firstDay, shares: 0, rounds: 0 },
    state.reckoning,
    state.settings,
  );
  return {
    unit: 'days',
    lengths: left,
    done: 0,
    leg: 0,
    offCourse: 0,
    left: totalDays(left),
    arrival: firstDay + totalDays(left) - 1,
    ahead: left.flatMap((days, leg) => Array<number>(days).fill(leg)).slice(1),
    checks: rounds.map(({ day, after, leg }) => ({ day, at: after, dc: legs[leg]?.dc ?? 0 })),
  };
}
