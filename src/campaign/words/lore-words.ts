import { counted, listed, stopped } from '../../base/phrases';
import { datesText, type Reckoning } from '../../model/calendar/reckoning';
import type { LoreEvent } from '../../model/world/messages';

const PAGES_NAMED = 5;

export function loreWords(event: LoreEvent, reckoning: Reckoning): string {
  switch (event.type) {
    case 'PagesAdded': {
      const names = event.pages.map(({ name }) => name);
      if (names.length > PAGES_NAMED) return `${counted(names.length, 'page')} are made.`;
      return stopped(`${names.length === 1 ? 'A page is' : 'Pages are'} made for ${listed(names)}`);
    }
    case 'PageSaved':
      return event.renamedFrom
        ? `The page “${event.renamedFrom}” is renamed “${event.page.name}”.`
        : `The page “${event.page.name}” is saved.`;
    case 'PageRemoved':
      return `The page “${event.name}” is removed.`;
    case 'JourneyRecorded': {
      const { name, from, to } = event.journey;
      return `The journey “${name}” is recorded, for ${datesText(reckoning, from, to)}.`;
    }
    case 'JourneyStruck':
      return `The recorded journey “${event.name}” is struck out.`;
    case 'SessionRecorded':
      return `Game session ${event.number} is brought in from old notes.`;
    case 'NextSessionSet':
      return `The next game session will be number ${event.number}.`;
  }
}
