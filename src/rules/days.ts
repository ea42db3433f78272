import { seasonOn } from '../calendar/reckoning';
import type { Play } from '../campaign/play';
import { onJourney, type Trip } from '../campaign/state';
import { thrown } from '../dice/seeded';
import { capHp } from '../party/condition';
import { rollWeather, type Climate } from '../weather/weather';
import { keyOf } from './ask';

export function beginDay(play: Play<Trip>): void {
  const { journey, today, weather } = play.state;
  play.emit({
    type: 'DayBegan',
    day: journey.day + 1,
    date: journey.day === 0 ? today : today + 1,
  });
  // The first day may have its weather already.
  if (journey.day > 1 || !weather) turnWeather(play);
}

/** Yesterday's weather gives way to today's roll, or to none. */
export function turnWeather(play: Play<Trip>): void {
  const { climate, weather } = play.state;
  if (climate) rollTodaysWeather(play, climate);
  else if (weather) play.emit({ type: 'WeatherSet', weather: null });
}

export function endJourney(
  play: Play<Trip>,
  how: 'arrived' | 'abandoned' | 'perished',
  { reason, spent = true }: { reason?: string; spent?: boolean } = {},
): null {
  const { today, journey } = play.state;
  const { encounter } = journey;
  if (encounter) play.emit({ type: 'EncounterEnded', key: encounter.key, wavedOff: false });
  play.emit({ type: 'JourneyEnded', how, reason, freeFrom: spent ? today + 1 : today });
  capHp(play);
  return null;
}

export function setClimate(play: Play, climate: Climate | null): void {
  play.emit({ type: 'ClimateSet', climate });
  if (climate && onJourney(play.state) && !play.state.weather) {
    rollTodaysWeather(play as Play<Trip>, climate);
  }
}

function rollTodaysWeather(play: Play<Trip>, climate: Climate): void {
  const { journey, today, weather: yesterday } = play.state;
  const [weather, dice] = thrown(play, keyOf(journey, 'weather'), 0, (roll) =>
    rollWeather(climate, seasonOn(journey.seasons, today), yesterday, roll),
  );
  play.emit({ type: 'WeatherSet', weather, thrown: dice });
}
