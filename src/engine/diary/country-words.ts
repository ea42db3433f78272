import type { Country } from '../../model/route/country';

const CROSSING: Record<Country, string> = {
  arctic: 'over frozen ground',
  coast: 'along the coast',
  desert: 'across the desert',
  forest: 'through the forest',
  grassland: 'over open grassland',
  hill: 'through the hills',
  mountain: 'through the mountains',
  swamp: 'through the swamp',
  underdark: 'underground',
  urban: 'through the streets',
  water: 'over the water',
};

/** " through the hills", or nothing unless the way lay all in one kind of country. */
export function crossing(way: readonly { country?: Country }[]): string {
  const country = way[0]?.country;
  return country && way.every((each) => each.country === country) ? ` ${CROSSING[country]}` : '';
}
