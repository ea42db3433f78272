import type { Season } from '../../../model/calendar/calendar';
import { seasonOn, type Reckoning } from '../../../model/calendar/reckoning';
import type { Leg } from '../../../model/route/leg';
import type { Settings } from '../../../model/rulebook/settings';
import { totalDays } from './length';
import type { LongState, LongProgress } from './progress';

const WHOLE = 60;

/** Travel days to a round of checks. */
export const DAYS_PER_ROUND: Record<Season, number> = {
  summer: 6,
  spring: 5,
  autumn: 4,
  winter: 3,
};

/** Adds a travel day's share of a check, and says whether a round falls due. */
export function afterTravelDay(
  before: Pick<LongProgress, 'shares' | 'rounds'>,
  season: Season,
  lastDay: boolean,
  { roundChecksUp }: Settings,
): { shares: number; round: boolean } {
  const shares = before.shares + WHOLE / DAYS_PER_ROUND[season];
  if (shares >= WHOLE) return { shares: shares - WHOLE, round: true };
  if (lastDay && (before.rounds === 0 || roundChecksUp)) return { shares: 0, round: true };
  return { shares, round: false };
}

interface Ahead extends Pick<LongProgress, 'left' | 'shares' | 'rounds'> {
  firstDay: number;
}

/** The rounds to come if nobody fails and nobody rests. `after` counts the days until each. */
export function roundsAhead(
  { left, firstDay, ...sofar }: Ahead,
  seasons: Reckoning,
  settings: Settings,
): { day: number; after: number; leg: number }[] {
  const total = totalDays(left);
  const rounds: { day: number; after: number; leg: number }[] = [];
  let [after, shares] = [0, sofar.shares];
  left.forEach((days, leg) => {
    for (let done = 0; done < days; done++) {
      const day = firstDay + after++;
      const before = { shares, rounds: sofar.rounds + rounds.length };
      const due = afterTravelDay(before, seasonOn(seasons, day), after === total, settings);
      shares = due.shares;
      if (due.round) rounds.push({ day, after, leg });
    }
  });
  return rounds;
}

/** The leg that the next travel day comes off, or the last one travelled. */
export function legAhead({ left, leg }: LongProgress): number {
  const index = left.findIndex((days) => days > 0);
  return index < 0 ? leg : index;
}

export function groundAhead({ journey }: LongState): Leg {
  return journey.legs[legAhead(journey.progress)] as Leg;
}

export function travelledToday({ journey: { day, progress } }: LongState): boolean {
  return progress.latest.day === day && progress.latest.spent;
}

/** The leg that today belongs to. */
export function legToday(state: LongState): number {
  const { progress } = state.journey;
  return travelledToday(state) && !progress.latest.rest ? progress.leg : legAhead(progress);
}
