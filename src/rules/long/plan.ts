import { departureDay, type State } from '../../campaign/state';
import { mouths } from '../../party/character';
import type { Leg } from '../../route/leg';
import { effectiveMiles, exactDays, totalDays, wholeDays } from './length';
import { roundsAhead } from './schedule';

export interface Plan {
  legs: { effectiveMiles: number; exactDays: number; days: number }[];
  days: number;
  departure: number;
  arrival: number;
  /** The rounds of checks: the date, which day of the journey that is, the leg and the DC. */
  checks: { day: number; after: number; leg: number; dc: number }[];
  rationsNeeded: number;
}

/** A long journey as it would go if the party left now and nobody failed. */
export function planOf(state: State, legs: readonly Leg[]): Plan {
  const left = wholeDays(legs);
  const days = totalDays(left);
  const departure = departureDay(state);
  const ahead = { left, firstDay: departure, shares: 0, rounds: 0 };
  return {
    legs: legs.map((leg, index) => ({
      effectiveMiles: effectiveMiles(leg),
      exactDays: exactDays(leg),
      days: left[index] ?? 0,
    })),
    days,
    departure,
    arrival: departure + days - 1,
    checks: roundsAhead(ahead, state.reckoning, state.settings).map((round) => ({
      ...round,
      dc: legs[round.leg]?.dc ?? 0,
    })),
    rationsNeeded: days * mouths(state.party).length,
  };
}
