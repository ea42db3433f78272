import type { Ground } from '../../../engine/party/traits';
import type { Country } from '../../../model/route/country';
import type { Pace } from './messages';

/** From the System Reference Document 5.2.1. */
export const COUNTRY_RULES: Record<
  Country,
  { fastest: Pace; foraging: number; navigation: number }
> = {
  arctic: { fastest: 'fast', foraging: 20, navigation: 10 },
  coast: { fastest: 'normal', foraging: 10, navigation: 5 },
  desert: { fastest: 'normal', foraging: 20, navigation: 10 },
  forest: { fastest: 'normal', foraging: 10, navigation: 15 },
  grassland: { fastest: 'fast', foraging: 15, navigation: 5 },
  hill: { fastest: 'normal', foraging: 15, navigation: 10 },
  mountain: { fastest: 'slow', foraging: 20, navigation: 15 },
  swamp: { fastest: 'slow', foraging: 10, navigation: 15 },
  underdark: { fastest: 'normal', foraging: 20, navigation: 10 },
  urban: { fastest: 'normal', foraging: 20, navigation: 15 },
  water: { fastest: 'fast', foraging: 15, navigation: 10 },
};

export function countryOf(on: Ground): Country {
  return on?.country ?? 'grassland';
}
