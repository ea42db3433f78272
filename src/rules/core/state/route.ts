// Where a day's miles lead. How many there are is for pace.ts.
import { coverMiles, legNow } from '../../../engine/explore/moving';
import type { Journey } from '../../../engine/state/state';
import { tidyMiles, totalMiles, type Leg } from '../../../model/route/leg';
import { countryOf } from './countries';
import type { CoreTravelPlay, CoreTravelProgress } from './progress';

type Trip = Journey<CoreTravelProgress>;

/** Traits that work only in some countries go by the same one as these rules do. */
export function withCountry(leg: Leg): Leg {
  return leg.country ? leg : { ...leg, country: countryOf(leg) };
}

export function legUnderfoot(journey: Trip): number {
  return legNow(journey, journey.progress.walked);
}

/** The whole day goes by the leg on which it dawns. Among hexes, the evening goes by the last. */
export function legOfTheDay(journey: Trip): Leg {
  return withCountry(journey.legs[journey.progress.today.leg ?? legUnderfoot(journey)] as Leg);
}

export function milesLeft({ legs, progress, exploring }: Trip): number {
  return exploring ? 0 : tidyMiles(totalMiles(legs) - progress.walked);
}

/** Takes the party this far along the route, or to its end. */
export function cover(play: CoreTravelPlay, distance: number, hour: number): void {
  const { journey } = play.state;
  const miles = journey.exploring ? distance : Math.min(distance, milesLeft(journey));
  const walked = tidyMiles(journey.progress.walked + miles);
  play.emit({ type: 'MilesCovered', miles, walked, hour });
  if (journey.exploring) coverMiles(play, miles);
}
