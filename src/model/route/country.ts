import { z } from 'zod';

export const COUNTRIES = [
  'arctic',
  'coast',
  'desert',
  'forest',
  'grassland',
  'hill',
  'mountain',
  'swamp',
  'underdark',
  'urban',
  'water',
] as const;

export const countrySchema = z.enum(COUNTRIES, `A country is one of: ${COUNTRIES.join(', ')}.`);
export type Country = z.infer<typeof countrySchema>;

/** As they follow "knows" or "in". */
export const COUNTRY_PHRASES: Record<Country, string> = {
  arctic: 'the arctic',
  coast: 'the coast',
  desert: 'the desert',
  forest: 'the forest',
  grassland: 'the grassland',
  hill: 'the hills',
  mountain: 'the mountains',
  swamp: 'the swamp',
  underdark: 'the underdark',
  urban: 'the streets',
  water: 'the waters',
};
