import type { Season } from '../../calendar/calendar';
import { seasonOn, type Reckoning } from '../../calendar/reckoning';
import type { Settings } from '../../campaign/settings';
import { findNamed } from '../../fields';
import { refuse } from '../../refusal';
import type { Leg } from '../../route/leg';
import type { Outlook } from '../rule-set';
import { totalDays, wholeDays } from './length';
import type { LongPlay, LongTrip, Progress } from './progress';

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
  before: Pick<Progress, 'shares' | 'rounds'>,
  season: Season,
  lastDay: boolean,
  { roundChecksUp }: Settings,
): { shares: number; round: boolean } {
  const shares = before.shares + WHOLE / DAYS_PER_ROUND[season];
  if (shares >= WHOLE) return { shares: shares - WHOLE, round: true };
  if (lastDay && (before.rounds === 0 || roundChecksUp)) return { shares: 0, round: true };
  return { shares, round: false };
}

interface Ahead extends Pick<Progress, 'left' | 'shares' | 'rounds'> {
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
export function legAhead({ left, leg }: Progress): number {
  const index = left.findIndex((days) => days > 0);
  return index < 0 ? leg : index;
}

function travelledToday({ journey: { day, progress } }: LongTrip): boolean {
  return progress.latest.day === day && progress.latest.spent;
}

/** The leg that today belongs to. */
function legToday(trip: LongTrip): number {
  const { progress } = trip.journey;
  return travelledToday(trip) && !progress.latest.rest ? progress.leg : legAhead(progress);
}

export function outlook(trip: LongTrip): Outlook {
  const { legs, progress, seasons, settings } = trip.journey;
  const firstDay = trip.today + (travelledToday(trip) ? 1 : 0);
  const left = totalDays(progress.left);
  const done = totalDays(progress.days) - left;
  const { shares, rounds } = progress;
  return {
    unit: 'days',
    lengths: progress.days,
    done,
    leg: legToday(trip),
    offCourse: 0,
    left,
    arrival: Math.max(trip.today, firstDay + left - 1),
    ahead: progress.left
      .flatMap((days, leg) => Array<number>(days).fill(leg))
      .slice(travelledToday(trip) ? 0 : 1),
    checks: roundsAhead({ left: progress.left, firstDay, shares, rounds }, seasons, settings).map(
      ({ day, after, leg }) => ({ day, at: done + after, dc: legs[leg]?.dc ?? 0 }),
    ),
  };
}

/** A leg that stays keeps the days that it has gained or lost, and those already travelled. */
export function reroute(play: LongPlay, legs: readonly Leg[]): void {
  const { legs: before, progress } = play.state.journey;
  const current = legToday(play.state);
  const measured = wholeDays(before);
  const old = before.map(({ name }, index) => {
    const days = progress.days[index] ?? 0;
    return {
      name,
      days,
      gained: days - (measured[index] ?? 0),
      travelled: days - (progress.left[index] ?? 0),
    };
  });
  const ahead = new Set(old.slice(current + 1));
  const days = wholeDays(legs).map((whole, index) => {
    const name = legs[index]?.name ?? '';
    const was = index <= current ? old[index] : findNamed([...ahead], name);
    if (was) ahead.delete(was);
    if (index < current) return was?.days ?? 0;
    return Math.max(was?.travelled ?? 0, whole + (was?.gained ?? 0));
  });
  const left = days.map(
    (each, index) => each - (index <= current ? (old[index]?.travelled ?? 0) : 0),
  );
  if (totalDays(left) === 0 && !travelledToday(play.state)) {
    refuse('Leave the party at least a day to go.', `legs.${current}.miles`);
  }
  play.emit({ type: 'LegDaysSet', why: 'rerouted', days, left });
}
