import type { Country } from '../route/country';
import type { Brush } from './grid';

export const COUNTRY_COLOURS: Record<Country, string> = {
  arctic: '#e3ecee',
  coast: '#dfdcb4',
  desert: '#ecd49c',
  forest: '#9db884',
  grassland: '#d5dba2',
  hill: '#d2bd8a',
  mountain: '#b5a899',
  swamp: '#9fb5a0',
  underdark: '#a79cb0',
  urban: '#d6ae98',
  water: '#a5c6d4',
};

export const PLAIN_COLOUR = '#f1e8d0';

/** What a new grid comes with. The first is its default. */
export const USUAL_BRUSHES: Omit<Brush, 'id'>[] = [
  { name: 'Open country', colour: PLAIN_COLOUR, dc: 10 },
  { name: 'Plains', colour: COUNTRY_COLOURS.grassland, dc: 10, country: 'grassland' },
  { name: 'Forest', colour: COUNTRY_COLOURS.forest, dc: 15, country: 'forest' },
  { name: 'Hills', colour: COUNTRY_COLOURS.hill, dc: 10, country: 'hill' },
  {
    name: 'Mountains',
    colour: COUNTRY_COLOURS.mountain,
    dc: 15,
    country: 'mountain',
    difficult: true,
  },
  { name: 'Swamp', colour: COUNTRY_COLOURS.swamp, dc: 15, country: 'swamp', difficult: true },
  { name: 'Desert', colour: COUNTRY_COLOURS.desert, dc: 15, country: 'desert', hot: true },
  { name: 'Sea', colour: COUNTRY_COLOURS.water, dc: 10, country: 'water', impassable: true },
];
