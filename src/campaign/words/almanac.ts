import { capitalised } from '../../base/phrases';
import type { State } from '../../engine/state/state';
import { moonsOn, seasonOn, weekdayOn } from '../../model/calendar/reckoning';

/** Today's weekday, season and moons, in one line. */
export function almanacOf({ journey, reckoning, today }: State): string {
  return [
    weekdayOn(reckoning, today),
    capitalised(seasonOn(journey?.seasons ?? reckoning, today)),
    ...moonsOn(reckoning, today).map(({ name, phase }) => `${name} ${phase}`),
  ]
    .filter(Boolean)
    .join(' · ');
}
