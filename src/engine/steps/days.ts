import { LIMITS } from '../../base/limits';
import { seasonOn } from '../../model/calendar/reckoning';
import { thrown } from '../../model/dice/seeded';
import { settingsUnder, type Governed } from '../../model/rulebook/rulebook';
import { rollWeather, type Climate } from '../../model/weather/weather';
import { capHp } from '../party/condition';
import type { Play } from '../state/play';
import { onJourney, type JourneyState } from '../state/state';
import { spending, useSupplies } from '../stores/supplies';
import { keyOf } from './ask';
import { useRows } from './encounter';

export function beginDay(play: Play<JourneyState>): void {
  const { journey, today, weather } = play.state;
  play.emit({
    type: 'DayBegan',
    day: journey.day + 1,
    date: journey.day === 0 ? today : today + 1,
  });
  if (journey.announced) adoptRulebook(play, journey.announced);
  // House rules can make a journey endless.
  if (journey.day > LIMITS.journeyDays) {
    const reason = `it is not over after ${LIMITS.journeyDays} days, which is the limit`;
    play.emit({ type: 'JourneyHalted', reason });
  }
  // The first day may have its weather already.
  if (journey.day > 1 || !weather) turnWeather(play);
}

export function adoptRulebook(play: Play<JourneyState>, { rulebook }: Governed): void {
  const settings = settingsUnder(play.state.settings, rulebook);
  play.emit({ type: 'RulebookAdopted', rulebook, settings });
  capHp(play);
}

/** Yesterday's weather gives way to today's roll, or to none. */
export function turnWeather(play: Play<JourneyState>): void {
  const { climate, weather } = play.state;
  if (climate) rollTodaysWeather(play, climate);
  else if (weather) play.emit({ type: 'WeatherSet', weather: null });
}

/** Closes a day that has been played to its end. `left` is in the rule set's own unit. */
export function closeDay(play: Play<JourneyState>, left: number): void {
  useSupplies(play);
  play.emit({ type: 'DayEnded', left });
}

export function endJourney(
  play: Play<JourneyState>,
  how: 'arrived' | 'explored' | 'abandoned' | 'perished',
  { reason, spent = true }: { reason?: string; spent?: boolean } = {},
): null {
  const { today, journey } = play.state;
  const { encounter } = journey;
  if (encounter) play.emit({ type: 'EncounterEnded', key: encounter.key, wavedOff: false });
  useRows(play, encounter?.drawn);
  const freeFrom = spent ? today + 1 : today;
  const outlay = spending(play.state);
  play.emit({
    type: 'JourneyEnded',
    how,
    reason,
    freeFrom,
    spent: outlay.length > 0 ? outlay : undefined,
  });
  capHp(play);
  return null;
}

export function setClimate(play: Play, climate: Climate | null): void {
  play.emit({ type: 'ClimateSet', climate });
  if (climate && onJourney(play.state) && !play.state.weather) {
    rollTodaysWeather(play as Play<JourneyState>, climate);
  }
}

function rollTodaysWeather(play: Play<JourneyState>, climate: Climate): void {
  const { journey, today, weather: yesterday } = play.state;
  const [weather, dice] = thrown(play, keyOf(journey, 'weather'), 0, (roll) =>
    rollWeather(climate, seasonOn(journey.seasons, today), yesterday, roll),
  );
  play.emit({ type: 'WeatherSet', weather, thrown: dice });
}
