import { counted, listed, stopped } from '../../base/phrases';
import { datesText, type Reckoning } from '../../model/calendar/reckoning';
import type { WorldEvent } from '../../model/world/messages';
import type { PassageId } from '../../model/world/rewrite';

const PAGES_NAMED = 5;

const DONE = { add: 'added to', replace: 'rewritten', hide: 'hidden' };
const WHOSE = { players: 'In the players’ journal', dm: 'In the DM’s journal' };

/** "day 3 of journey 2". */
export function passageWords(passage: PassageId, reckoning: Reckoning): string {
  switch (passage.of) {
    case 'days': {
      const { journey, from, to } = passage;
      if (journey < 0) return 'a recorded journey';
      return `${from < to ? `days ${from} to ${to}` : `day ${from}`} of journey ${journey}`;
    }
    case 'date':
      return datesText(reckoning, passage.day, passage.day);
    case 'span':
      return datesText(reckoning, passage.from, passage.to);
    case 'opening':
      return `the opening of ${passage.journey < 0 ? 'a recorded journey' : `journey ${passage.journey}`}`;
    case 'session':
      return `game session ${passage.number}`;
  }
}

export function worldWords(event: WorldEvent, reckoning: Reckoning): string {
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
    case 'PictureAdded':
      return `The picture “${event.name}” is stored.`;
    case 'PassageWritten': {
      const done = event.how === 'hide' || event.text.trim() ? DONE[event.how] : 'titled';
      return `${WHOSE[event.audience]}, the passage for ${passageWords(event.passage, reckoning)} is ${done}.`;
    }
    case 'PassageRestored':
      return `${WHOSE[event.audience]}, the passage for ${passageWords(event.passage, reckoning)} has its generated text back.`;
    case 'NextSessionSet':
      return `The next game session will be number ${event.number}.`;
  }
}
