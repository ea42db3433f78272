import { rollIn, type Entry } from '../../campaign/entry';
import { CHECKS } from '../../campaign/registry';
import { rollTitle } from '../../campaign/words/roll-words';
import type { Roll } from '../../model/dice/roll';
import { CHARACTER_ID } from '../../model/party/character';
import { KINDS, type Kind } from './kinds';

/** All that a filter asks of an entry. Most entries have the same as thousands of others. */
export interface Gist {
  kinds: Kind[];
  roll?: Pick<Roll, 'who' | 'helpers' | 'outcome'> & { role?: string; title: string };
  /** The key of the question that its command is about, after the journey and the day. */
  about?: string;
  /** Its note, claim or reason, and the names and titles that it holds. */
  text?: string;
  /** The characters that it tells of. */
  who: string[];
  /** The pages that it makes, edits or mentions. */
  pages: number[];
  replayed: boolean;
}

/** A key's journey and day, and the rest. Whole keys are nearly all different, and their parts are not. */
export function keyParts(key: string): [when: string, about: string] {
  const cut = key.indexOf('/', key.indexOf('/') + 1) + 1;
  return [key.slice(0, cut), key.slice(cut)];
}

export function gistOf(entry: Entry, about: string | undefined): Gist {
  const who = new Set<string>();
  for (const event of entry.events) noteCharacters(event, who);
  const roll = rollIn(entry);
  return {
    kinds: (Object.keys(KINDS) as Kind[]).filter((kind) => KINDS[kind](entry)),
    roll: roll && {
      who: roll.who,
      helpers: roll.helpers,
      outcome: roll.outcome,
      role: (roll.wording ?? CHECKS.get(roll.check))?.role,
      title: rollTitle(roll),
    },
    about,
    text: entry.events.flatMap(freeText).join(' ') || undefined,
    who: [...who].sort(),
    pages: entry.events.flatMap(pagesIn),
    replayed: entry.replays !== undefined,
  };
}

function pagesIn(event: Entry['events'][number]): number[] {
  if (event.type === 'PagesAdded') return event.pages.map(({ id }) => id);
  if (event.type === 'PageSaved') return [event.page.id];
  return 'mentions' in event ? (event.mentions ?? []).flatMap(({ page }) => page ?? []) : [];
}

const TYPED = ['text', 'claim', 'reason', 'title', 'name', 'lore', 'what', 'table'];
const NAMED = ['character', 'sheet', 'route', 'table', 'map', 'legs'];

/** What was typed for an event, and the names of the things in it, such as a route's legs. */
function freeText(event: object): string[] {
  return Object.entries(event).flatMap(([field, value]) => {
    if (typeof value === 'string') return TYPED.includes(field) ? value : [];
    return NAMED.includes(field) && value ? [value].flat().flatMap(freeText) : [];
  });
}

/** Rule sets name characters in shapes of their own, so this looks for ids wherever they are. */
function noteCharacters(value: unknown, who: Set<string>): void {
  if (typeof value === 'string') {
    if (CHARACTER_ID.test(value)) who.add(value);
  } else if (typeof value === 'object' && value !== null) {
    for (const key in value) {
      if (CHARACTER_ID.test(key)) who.add(key);
      noteCharacters(value[key as keyof typeof value], who);
    }
  }
}
