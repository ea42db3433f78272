import { capitalised } from '../../base/phrases';
import type { State } from '../../engine/state/state';
import { moonsOn, seasonOn, weekdayOn } from '../../model/calendar/reckoning';

/** Today's weekday, season and moons, in one line. */
export function almanacOf({ journey, reckoning, today }: State): string {
  const season = seasonOn(reckoning, today);
  const ruled = seasonOn(journey?.seasons ?? reckoning, today);
  return [
    weekdayOn(reckoning, today),
    capitalised(ruled === season ? season : `${season} (${ruled} for this journey’s rules)`),
    ...moonsOn(reckoning, today).map(({ name, phase }) => `${name} ${phase}`),
  ]
    .filter(Boolean)
    .join(' · ');
}
