import type { Entry } from '../../../campaign/entry';
import type { Event } from '../../../campaign/vocabulary';
import { isCueKey } from '../../../engine/prep/cues';
import type { State } from '../../../engine/state/state';
import type { PassageId, Rewrite } from '../../../model/world/rewrite';
import type { Page } from './pages';
import { beginsIn, pagesOf } from './passage-pages';

/** An opening has no happenings of its own: those beside it are its first day's. */
function passagesFor(how: Rewrite['how'], rewrites: State['rewrites']): PassageId[] {
  return (rewrites ?? [])
    .filter((it) => it.audience === 'players' && it.how === how && it.passage.of !== 'opening')
    .map(({ passage }) => passage);
}

export function isSessionHidden(number: number, rewrites: State['rewrites']): boolean {
  return passagesFor('hide', rewrites).some((it) => it.of === 'session' && it.number === number);
}

/** Leaves out the pages that are hidden from the players, and empties those rewritten for them. */
export function pagesToRetell(pages: readonly Page[], rewrites: State['rewrites']): Page[] {
  const those = (how: Rewrite['how']): Set<Page> =>
    new Set(passagesFor(how, rewrites).flatMap((passage) => pagesOf(passage, pages)));
  const [hidden, replaced] = [those('hide'), those('replace')];
  return pages
    .filter((page) => !hidden.has(page))
    .map((page) => (replaced.has(page) ? { ...page, moments: [] } : page));
}

/** The events that the players are shown one by one. The others order or revise these. */
const SHOWN: readonly Event['type'][] = [
  'Rolled',
  'ContestSettled',
  'TraitWorked',
  'NoteWritten',
  'PlaceReached',
];

interface JourneyDay {
  journey: number;
  day: number;
}

function dayOfKey(key: string): JourneyDay | undefined {
  const [journey = 0, day = 0] = key.split('/').map(Number);
  return isCueKey(key) ? undefined : { journey, day };
}

/**
 * The entries without what the players would be shown of a day or game session that is hidden from
 * them. `now` is the state that the entries lead to. Its rewrites are enough if they are all there.
 */
export function withoutHidden(
  entries: readonly Entry[],
  now: Partial<Pick<State, 'rewrites' | 'journey' | 'session'>>,
): readonly Entry[] {
  const hidden = passagesFor('hide', now.rewrites);
  if (hidden.length === 0) return entries;
  const all = entries.flatMap(({ events }) => events);
  const nextSession = all.find((event) => event.type === 'SessionStarted');
  const nextDay = all.find((event) => event.type === 'DayBegan');
  let session = Math.max(1, nextSession ? nextSession.number - 1 : (now.session?.number ?? 1));
  let at: JourneyDay | undefined = now.journey
    ? { journey: now.journey.number, day: nextDay ? nextDay.day - 1 : now.journey.day }
    : undefined;

  const hides = (on: JourneyDay | undefined, date: number): boolean => {
    const own: PassageId = on
      ? { of: 'days', journey: on.journey, from: on.day, to: on.day }
      : { of: 'date', day: date };
    return hidden.some((it) => (it.of === 'session' ? it.number === session : beginsIn(own, it)));
  };
  let ended = false;
  const stays = (event: Event, date: number): boolean => {
    if (event.type === 'SessionStarted') session = event.number;
    else if (event.type === 'JourneyStarted') {
      at = { journey: event.number, day: 1 };
      ended = false;
    } else if (event.type === 'DayBegan') at = at && { ...at, day: event.day };
    else if (event.type === 'JourneyEnded') ended = true;
    else if (event.type === 'DaysPassed' && ended) at = undefined;
    else if (event.type === 'Rolled') at = dayOfKey(event.roll.key) ?? at;
    else if (event.type === 'ContestSettled' && hides(dayOfKey(event.roll.key), event.rolledOn))
      return false;
    return !SHOWN.includes(event.type) || !hides(at, date);
  };
  return entries.map((entry) => ({
    ...entry,
    events: entry.events.filter((event) => stays(event, entry.day)),
  }));
}
