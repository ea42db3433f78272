import type { Entry } from '../../campaign/entry';
import { namesOf } from '../../campaign/words/entry-words';
import { traitWorkedWords } from '../../campaign/words/store-words';
import type { State } from '../../engine/state/state';
import { awaitsEncounter } from '../journal/chronicle/party-facts';

/** Enough to read from across the table. */
const MOST = 3;

/** What traits have done since yesterday, newest first. An encounter's wait until it has been met. */
export function traitsTold(state: State, recent: readonly Entry[]): string[] {
  const told = new Set<string>();
  let met = false;
  const events = recent.filter(({ day }) => day >= state.today - 1).flatMap((each) => each.events);
  for (const event of events.toReversed()) {
    if (event.type === 'JourneyStarted' || event.type === 'DaysPassed') break;
    if (event.type === 'EncounterEnded') met = !event.wavedOff;
    if (event.type === 'EncounterBegan') met = false;
    if (event.type === 'TraitWorked' && (met || !awaitsEncounter(event)))
      told.add(traitWorkedWords(event, namesOf(state)));
  }
  return [...told].slice(0, MOST);
}
