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

const SPELLINGS: Record<Country, RegExp> = {
  arctic: /\b(arctic|tundra)\b/i,
  coast: /\b(coast(s|al)?|shores?)\b/i,
  desert: /\bdeserts?\b/i,
  forest: /\b(forests?|wood(s|land)?|jungles?)\b/i,
  grassland: /\b(grass ?lands?|plains?)\b/i,
  hill: /\bhill[sy]?\b/i,
  mountain: /\bmountain(s|ous)?\b/i,
  swamp: /\b(swamps?|marsh(es)?|bogs?|fens?)\b/i,
  underdark: /\bunder ?(dark|ground)\b/i,
  urban: /\b(urban|city|town)\b/i,
  water: /\b(waters?|sea|lake|river)\b/i,
};

/** The countries that a file's text names, however it spells them. */
export function countriesIn(text: string): Country[] {
  return COUNTRIES.filter((country) => SPELLINGS[country].test(text));
}
