import type { Season } from '../../../model/calendar/calendar';
import { seasonOn, type Reckoning } from '../../../model/calendar/reckoning';
import type { Leg } from '../../../model/route/leg';
import type { Governed } from '../../../model/rulebook/rulebook';
import type { Settings } from '../../../model/rulebook/settings';
import { totalDays } from './length';
import type { LongState, LongProgress } from './progress';
import { numbersOf } from './terms';

/** Shares of a round are sixtieths, or finer where a rulebook's days do not go into 60. */
const WHOLE = 60;

type Ruled = Governed & { settings: Settings };

/** Travel days to a round of checks. */
export function daysPerRound(under: Governed, season: Season): number {
  return numbersOf(under)[`${season}Days`];
}

function gcd(a: number, b: number): number {
  return b === 0 ? a : gcd(b, a % b);
}

/** Adds a travel day's share of a check, and says whether a round falls due. */
export function afterTravelDay(
  before: Pick<LongProgress, 'shares' | 'whole' | 'rounds'>,
  season: Season,
  lastDay: boolean,
  under: Ruled,
): { shares: number; whole?: number; round: boolean } {
  const [days, was] = [daysPerRound(under, season), before.whole ?? WHOLE];
  const finer = days / gcd(was, days);
  const of = was * finer;
  const whole = of === WHOLE ? undefined : of;
  const shares = before.shares * finer + of / days;
  if (shares >= of) return { shares: shares - of, whole, round: true };
  const roundedUp = lastDay && (before.rounds === 0 || under.settings.roundChecksUp);
  return { shares: roundedUp ? 0 : shares, whole, round: roundedUp };
}

interface Ahead extends Pick<LongProgress, 'left' | 'shares' | 'whole' | 'rounds'> {
  firstDay: number;
}

/** The rounds to come if nobody fails and nobody rests. `after` counts the days until each. */
export function roundsAhead(
  { left, firstDay, ...sofar }: Ahead,
  seasons: Reckoning,
  under: Ruled,
): { day: number; after: number; leg: number }[] {
  const total = totalDays(left);
  const rounds: { day: number; after: number; leg: number }[] = [];
  let [after, shares, whole] = [0, sofar.shares, sofar.whole];
  left.forEach((days, leg) => {
    for (let done = 0; done < days; done++) {
      const day = firstDay + after++;
      const before = { shares, whole, rounds: sofar.rounds + rounds.length };
      const due = afterTravelDay(before, seasonOn(seasons, day), after === total, under);
      ({ shares, whole } = due);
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
