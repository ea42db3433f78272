import { legsAsWalked } from '../../engine/party/traits';
import type { Outlook } from '../../engine/rule-set/rule-set';
import { comingRules } from '../../engine/state/rulebooks';
import { departureDay, type State } from '../../engine/state/state';
import type { Leg } from '../../model/route/leg';
import { totalDays, wholeDays } from './state/length';
import type { LongState } from './state/progress';
import { legToday, roundsAhead, travelledToday } from './state/schedule';

function legOfEachDay(left: readonly number[]): number[] {
  return left.flatMap((days, leg) => Array<number>(days).fill(leg));
}

export function outlook(state: LongState): Outlook {
  const { legs, progress, seasons } = state.journey;
  const firstDay = state.today + (travelledToday(state) ? 1 : 0);
  const left = totalDays(progress.left);
  const done = totalDays(progress.days) - left;
  const { shares, whole, rounds } = progress;
  return {
    unit: 'days',
    lengths: progress.days,
    done,
    leg: legToday(state),
    offCourse: 0,
    left,
    arrival: Math.max(state.today, firstDay + left - 1),
    ahead: legOfEachDay(progress.left).slice(travelledToday(state) ? 0 : 1),
    checks: roundsAhead(
      { left: progress.left, firstDay, shares, whole, rounds },
      seasons,
      state.journey,
    ).map(({ day, after, leg }) => ({ day, at: done + after, dc: legs[leg]?.dc ?? 0 })),
  };
}

export function planned(state: State, legs: readonly Leg[]): Outlook {
  const left = wholeDays(legsAsWalked(state, legs));
  const firstDay = departureDay(state);
  const rounds = roundsAhead(
    { left, firstDay, shares: 0, rounds: 0 },
    state.reckoning,
    comingRules(state, 'long'),
  );
  return {
    unit: 'days',
    lengths: left,
    done: 0,
    leg: 0,
    offCourse: 0,
    left: totalDays(left),
    arrival: firstDay + totalDays(left) - 1,
    ahead: legOfEachDay(left).slice(1),
    checks: rounds.map(({ day, after, leg }) => ({ day, at: after, dc: legs[leg]?.dc ?? 0 })),
  };
}
