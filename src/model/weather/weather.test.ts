import { expect, it } from 'vitest';
import { climateSchema, isFoul, rollWeather, weatherSchema } from './weather';

const everyFace = (climate, season, yesterday = null) =>
  Array.from({ length: 100 }, (_, face) => rollWeather(climate, season, yesterday, () => face + 1));
const chance = (days, kind) => days.filter((day) => day === kind).length;

it('gives weather for every face, and fair weather more often than foul', () => {
  for (const climate of climateSchema.options)
    for (const season of ['spring', 'summer', 'autumn', 'winter']) {
      const days = everyFace(climate, season);
      expect(weatherSchema.options).toEqual(expect.arrayContaining([...new Set(days)]));
      expect(days.filter(isFoul).length).toBeLessThan(50);
    }
});

it('follows the season and the climate, whatever yesterday was', () => {
  expect(everyFace('temperate', 'winter')).toContain('snow');
  expect(everyFace('temperate', 'summer', 'snow')).not.toContain('snow');
  expect(everyFace('tropical', 'winter', 'blizzard')).not.toContain('blizzard');
});

it('leans on yesterday', () => {
  const after = (yesterday) => chance(everyFace('temperate', 'autumn', yesterday), 'rain');
  expect(after('rain')).toBeGreaterThan(after('storm'));
  expect(after('storm')).toBeGreaterThan(after(null));
  expect(after(null)).toBeGreaterThan(after('clear'));
});
