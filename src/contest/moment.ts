import { stepOf } from '../campaign/pending';
import type { State } from '../engine/state/state';

/** A place in the order of play. The time after a journey is its day `Infinity`. */
export interface Moment {
  journey: number;
  day: number;
  rank: number;
}

export function momentOf({ journey, journeys }: State): Moment {
  if (!journey) return { journey: journeys, day: Infinity, rank: 0 };
  const { rank } = stepOf(journey);
  return {
    journey: journey.number,
    day: journey.day,
    rank: typeof rank === 'number' ? rank : rank(journey.progress),
  };
}

export function sameDay(a: Moment, b: Moment): boolean {
  return a.journey === b.journey && a.day === b.day;
}

export function isBefore(a: Moment, b: Moment): boolean {
  if (a.journey !== b.journey) return a.journey < b.journey;
  return a.day === b.day ? a.rank < b.rank : a.day < b.day;
}
