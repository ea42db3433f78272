import { z } from 'zod';
import type { Season } from '../calendar/calendar';
import type { RollDie } from '../dice/die';

export const weatherSchema = z.enum(
  ['heat', 'clear', 'cloudy', 'fog', 'rain', 'downpour', 'storm', 'snow', 'blizzard'],
  'Pick a kind of weather.',
);
export const climateSchema = z.enum(
  ['temperate', 'coastal', 'mountain', 'arctic', 'desert', 'tropical'],
  'Pick a climate.',
);

export type Weather = z.infer<typeof weatherSchema>;
export type Climate = z.infer<typeof climateSchema>;

export const WEATHER_NAMES: Record<Weather, string> = {
  heat: 'Scorching heat',
  clear: 'Clear skies',
  cloudy: 'Cloud',
  fog: 'Fog',
  rain: 'Light rain',
  downpour: 'Heavy rain',
  storm: 'Storm',
  snow: 'Snow',
  blizzard: 'Blizzard',
};

export const CLIMATE_NAMES: Record<Climate, string> = {
  temperate: 'Temperate',
  coastal: 'Coastal',
  mountain: 'Mountain',
  arctic: 'Arctic',
  desert: 'Desert',
  tropical: 'Tropical',
};

/** Foul weather proposes a difficult day; the DM decides. */
export function isFoul(weather: Weather): boolean {
  return ['heat', 'downpour', 'storm', 'blizzard'].includes(weather);
}

/** The chance in a hundred of each kind, before yesterday has its say. */
// prettier-ignore
const CHANCES: Record<Climate, Record<Season, readonly number[]>> = {
  //       heat clear cloudy fog rain downpour storm snow blizzard
  temperate: {
    spring: [0,  34,   28,    6,  23,    6,      2,    1,    0],
    summer: [5,  50,   23,    2,  12,    3,      5,    0,    0],
    autumn: [0,  24,   30,   13,  21,    8,      4,    0,    0],
    winter: [0,  20,   30,   10,  12,    3,      2,   19,    4],
  },
  coastal: {
    spring: [0,  28,   26,   14,  22,    6,      4,    0,    0],
    summer: [1,  44,   24,   11,  14,    3,      3,    0,    0],
    autumn: [0,  18,   26,   14,  23,   10,      9,    0,    0],
    winter: [0,  14,   28,   12,  21,    9,     10,    5,    1],
  },
  mountain: {
    spring: [0,  28,   24,   12,  14,    4,      3,   12,    3],
    summer: [0,  42,   22,    9,  13,    5,      8,    1,    0],
    autumn: [0,  26,   24,   15,  13,    5,      4,   10,    3],
    winter: [0,  22,   20,    8,   0,    0,      0,   35,   15],
  },
  arctic: {
    spring: [0,  32,   26,    8,   2,    0,      0,   24,    8],
    summer: [0,  32,   30,   17,  13,    1,      1,    6,    0],
    autumn: [0,  18,   30,   10,   4,    0,      2,   27,    9],
    winter: [0,  26,   18,    4,   0,    0,      0,   31,   21],
  },
  desert: {
    spring: [14, 68,   10,    0,   2,    0,      6,    0,    0],
    summer: [38, 53,    4,    0,   0,    1,      4,    0,    0],
    autumn: [12, 72,   10,    0,   2,    1,      3,    0,    0],
    winter: [0,  72,   18,    2,   5,    1,      2,    0,    0],
  },
  tropical: {
    spring: [14, 32,   20,    5,  17,    8,      4,    0,    0],
    summer: [10, 14,   18,    5,  24,   19,     10,    0,    0],
    autumn: [6,  20,   22,    6,  23,   14,      9,    0,    0],
    winter: [4,  50,   24,    6,  12,    3,      1,    0,    0],
  },
};

/** Kinds of weather that tend to follow one another. */
const SPELLS: Record<Weather, 'dry' | 'grey' | 'wet' | 'wintry'> = {
  heat: 'dry',
  clear: 'dry',
  cloudy: 'grey',
  fog: 'grey',
  rain: 'wet',
  downpour: 'wet',
  storm: 'wet',
  snow: 'wintry',
  blizzard: 'wintry',
};

/** Yesterday's weather is three times as likely again, and the rest of its spell twice. */
function leaning(weather: Weather, yesterday: Weather | null): number {
  if (weather === yesterday) return 3;
  return yesterday && SPELLS[weather] === SPELLS[yesterday] ? 2 : 1;
}

/** Rolls one d100. */
export function rollWeather(
  climate: Climate,
  season: Season,
  yesterday: Weather | null,
  roll: RollDie,
): Weather {
  const kinds = weatherSchema.options;
  const chances = CHANCES[climate][season];
  let total = 0;
  const upTo = kinds.map((kind, index) => (total += chances[index]! * leaning(kind, yesterday)));
  const point = ((roll(100) - 0.5) / 100) * total;
  return kinds[upTo.findIndex((limit) => point < limit)]!;
}
