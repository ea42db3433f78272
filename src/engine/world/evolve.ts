import { copyOf, withAt } from '../../base/copy';
import type { WorldEvent } from '../../model/world/messages';
import { blankWorldPage } from '../../model/world/page';
import { versionKey } from '../../model/world/rewrite';
import type { State } from '../state/state';

export function evolveWorld(state: State, event: WorldEvent): void {
  switch (event.type) {
    case 'PagesAdded':
      state.pages = [...state.pages, ...event.pages.map(blankWorldPage)];
      state.lastPage = event.pages.at(-1)?.id ?? state.lastPage;
      return;
    case 'PageSaved': {
      const index = state.pages.findIndex(({ id }) => id === event.page.id);
      state.pages = withAt(state.pages, index, copyOf(event.page));
      state.lastPage = Math.max(state.lastPage, event.page.id);
      return;
    }
    case 'PageRemoved':
      state.pages = state.pages.filter(({ id }) => id !== event.id);
      if (state.offer?.page === event.id) delete state.offer;
      return;
    case 'JourneyRecorded': {
      const index = state.recorded.findIndex(({ number }) => number === event.journey.number);
      state.recorded = withAt(state.recorded, index, copyOf(event.journey));
      state.lastRecorded = Math.min(state.lastRecorded, event.journey.number);
      return;
    }
    case 'JourneyStruck':
      state.recorded = state.recorded.filter(({ number }) => number !== event.number);
      return;
    case 'SessionRecorded':
      state.lastPastSession = Math.max(state.lastPastSession ?? 0, event.number);
      return;
    case 'PictureAdded':
      return;
    case 'PassageWritten':
    case 'PassageRestored': {
      const others = (state.rewrites ?? []).filter((it) => versionKey(it) !== versionKey(event));
      state.rewrites = event.type === 'PassageWritten' ? [...others, copyOf(event)] : others;
      return;
    }
    case 'NextSessionSet':
      state.sessionsFrom = event.number;
  }
}
