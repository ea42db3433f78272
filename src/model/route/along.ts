import { refuse } from '../../base/refusal';
import { tidyMiles, totalMiles, type Leg } from './leg';

/** On a boundary, the party is on the later leg. */
export function legIndexAt(legs: readonly Leg[], walked: number): number {
  let end = 0;
  const index = legs.findIndex((leg) => walked < (end = tidyMiles(end + leg.miles)));
  return index < 0 ? legs.length - 1 : index;
}

/** Refuses new legs that end before the point which the party has reached on the old. */
export function requireWayOn(old: readonly Leg[], legs: readonly Leg[], walked: number): void {
  const current = legIndexAt(old, walked);
  const behind = tidyMiles(walked - totalMiles(legs.slice(0, current)));
  if ((legs[current]?.miles ?? 0) < behind) {
    refuse(`The party has already walked ${behind} miles of this leg.`, `legs.${current}.miles`);
  }
  if (totalMiles(legs) <= walked)
    refuse('Leave the party some way to go.', `legs.${current}.miles`);
}
