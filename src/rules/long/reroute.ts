import { findNamed } from '../../base/fields';
import { refuse } from '../../base/refusal';
import { legsAsWalked } from '../../engine/party/traits';
import { toTenths, type Leg } from '../../model/route/leg';
import { daysWith, milesIntoLeg, newlyCovered } from './state/covered';
import { totalDays } from './state/length';
import type { LongPlay } from './state/progress';
import { legToday, travelledToday } from './state/schedule';

/**
 * Only the miles ahead are priced again. A leg that stays keeps the days that it has gained or
 * lost, unless it now ends where the party stands.
 */
export function reroute(play: LongPlay, legs: readonly Leg[]): void {
  const { legs: before, progress } = play.state.journey;
  const current = legToday(play.state);
  const [from, to] = [before[current], legs[current]] as [Leg, Leg];
  const behind = toTenths(milesIntoLeg(play.state));
  const part = newlyCovered(play.state);
  const changed = from.miles !== to.miles || from.factor !== to.factor || from.speed !== to.speed;
  const endsHere = to.miles < from.miles && to.miles === behind;
  // Only a stored command can cut a leg behind the party, and it then meant the leg as a whole.
  const splits = changed && part.days > 0 && to.miles >= behind;
  const covered = splits ? [...(progress.covered ?? []), part] : progress.covered;
  const measured = daysWith(progress.covered ?? [], legsAsWalked(play.state, before));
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
  const days = daysWith(covered ?? [], legsAsWalked(play.state, legs)).map((whole, index) => {
    const name = legs[index]?.name ?? '';
    const was = index <= current ? old[index] : findNamed([...ahead], name);
    if (was) ahead.delete(was);
    if (index < current) return was?.days ?? 0;
    if (index === current && endsHere) return was?.travelled ?? 0;
    return Math.max(was?.travelled ?? 0, whole + (was?.gained ?? 0));
  });
  const left = days.map(
    (each, index) => each - (index <= current ? (old[index]?.travelled ?? 0) : 0),
  );
  if (totalDays(left) === 0 && !travelledToday(play.state)) {
    refuse('Leave the party at least a day to go.', `legs.${current}.miles`);
  }
  play.emit({ type: 'LegDaysSet', why: 'rerouted', days, left, covered });
}
