import type { Entry } from '../../campaign/entry';
import type { State } from '../../engine/state/state';
import { pageById } from '../../model/world/directory';
import { pagesNamedIn } from '../../model/world/known';
import { plainText } from '../../model/world/mentions';
import { hindsightOf } from '../journal/chronicle/hindsight';
import { readAloud } from './aloud';

export interface PublicPage {
  name: string;
  about: string;
  /** The hash of its picture, which is sent apart. */
  picture?: string;
}

const SHOWN = 2;

/** The latest pages to have come up today, in a public note, a scene or a visit, if they have any public text or a picture. */
export function metToday(state: State, recent: readonly Entry[]): PublicPage[] {
  const { notes } = hindsightOf(recent);
  const named = recent
    .flatMap(({ events }) => events)
    .flatMap((event) => {
      if (event.type === 'PlaceReached')
        return state.visits?.[event.page]?.day === state.today ? [event.page] : [];
      if (event.type === 'PreparedRun')
        return state.scene?.key === event.key ? pagesNamedIn(readAloud(state), state) : [];
      if (event.type !== 'NoteWritten' || event.day !== state.today) return [];
      const now = notes.has(event.note) ? notes.get(event.note) : event;
      return now && !now.secret ? pagesNamedIn(now, state) : [];
    });
  return [...new Set(named.reverse())]
    .flatMap((id) => pageById(state, id) ?? [])
    .map(({ name, about, picture }) => ({ name, about: plainText(about, state), picture }))
    .filter(({ about, picture }) => picture || about.trim() !== '')
    .slice(0, SHOWN);
}
