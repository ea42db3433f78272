import { legsAsWalked } from '../../../engine/party/traits';
import { tidyMiles, totalMiles, type Leg } from '../../../model/route/leg';
import { totalDays, wholeDays } from './length';
import type { Covered } from './messages';
import type { LongState } from './progress';
import { legToday } from './schedule';

function sumOn(leg: number, covered: readonly Covered[], what: 'miles' | 'days'): number {
  return covered.reduce((sum, part) => sum + (part.leg === leg ? part[what] : 0), 0);
}

/** The part of today's leg that has been travelled since it was last changed. */
export function newlyCovered(state: LongState): Covered {
  const { legs, progress } = state.journey;
  const { covered = [] } = progress;
  const leg = legToday(state);
  const { miles, factor, speed } = legsAsWalked(state, legs)[leg] as Leg;
  const since = (progress.days[leg] ?? 0) - sumOn(leg, covered, 'days');
  const days = since - (progress.left[leg] ?? 0);
  const share = days > 0 ? days / since : 0;
  return { leg, miles: (miles - sumOn(leg, covered, 'miles')) * share, factor, speed, days };
}

export function milesIntoLeg(state: LongState): number {
  const { leg, miles } = newlyCovered(state);
  return tidyMiles(sumOn(leg, state.journey.progress.covered ?? [], 'miles') + miles);
}

/** The miles behind the party on the whole route. Last legs of no days are passed with the last day. */
export function milesAlong(state: LongState): number {
  const { legs, progress } = state.journey;
  if (totalDays(progress.left) === 0) return totalMiles(legs);
  return tidyMiles(totalMiles(legs.slice(0, legToday(state))) + milesIntoLeg(state));
}

/** Each leg's whole days, with the miles that are behind the party on the terms that they had. */
export function daysWith(covered: readonly Covered[], legs: readonly Leg[]): number[] {
  const parts = legs.flatMap(({ miles, factor, speed }, leg) => [
    ...covered.filter((part) => part.leg === leg),
    { leg, miles: Math.max(0, miles - sumOn(leg, covered, 'miles')), factor, speed },
  ]);
  const days = wholeDays(parts);
  return legs.map((_, leg) => totalDays(days.filter((_, at) => parts[at]?.leg === leg)));
}
