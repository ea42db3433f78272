import { findNamed } from '../../base/fields';
import { refuse } from '../../base/refusal';
import type { Leg } from '../../model/route/leg';
import { totalDays, wholeDays } from './state/length';
import type { LongPlay } from './state/progress';
import { legToday, travelledToday } from './state/schedule';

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
