import { excerpt, matcher, ranked } from '../../base/search';
import type { State } from '../../engine/state/state';
import { datesText, dateText } from '../../model/calendar/reckoning';
import { pageNamed } from '../../model/world/directory';
import { plainText } from '../../model/world/mentions';
import { namesOfPage } from '../../model/world/page';
import type { Writing } from '../../model/world/writing';
import type { JourneyRow, NoteRow, Session } from '../timeline/index/rows';
import { sessionName } from '../../model/world/session-name';

/** Something that can be found. `id` is a page's, a number, a day, or a name, as its kind has it. */
export interface Findable {
  kind: 'person' | 'place' | 'mapped' | 'character' | 'journey' | 'session' | 'note' | 'prepared';
  id: number | string;
  title: string;
  detail: string;
  names: string[];
  text: string;
}

interface Indexed {
  notes: readonly NoteRow[];
  journeys: readonly JourneyRow[];
  sessions: readonly Session[];
}

const EXCERPT = 70;

function named(kind: Findable['kind'], id: Findable['id'], title: string): Findable {
  return { kind, id, title, detail: '', names: [title], text: '' };
}

function wordsOf(state: State, ...writings: Writing[]): string {
  return writings.map((writing) => plainText(writing, state)).join(' ');
}

/** The pages, and the mapped legs that have none yet, by name. */
export function peopleAndPlaces(state: State): Findable[] {
  const lore = new Map(state.places.map(({ name, lore }) => [pageNamed(state, name), lore]));
  const pages = state.pages.map((page): Findable => {
    const names = namesOfPage(page);
    const text = `${wordsOf(state, page.about, page.secrets)} ${lore.get(page) ?? ''}`;
    return {
      ...named(page.kind, page.id, page.name),
      detail: names.slice(1).join(', '),
      names,
      text,
    };
  });
  const mapped = state.places
    .filter(({ name }) => !pageNamed(state, name))
    .map(({ name, lore }) => ({ ...named('mapped', name, name), text: lore ?? '' }));
  const { compare } = new Intl.Collator('en', { numeric: true });
  const sorted = ({ title }: Findable): string => title.replace(/^the /i, '');
  return [...pages, ...mapped].sort((a, b) => compare(sorted(a), sorted(b)));
}

/** All that there is to find. Of journeys, game sessions and notes, the latest come first. */
export function findables(state: State, { notes, journeys, sessions }: Indexed): Findable[] {
  const { reckoning } = state;
  const travels = [
    ...journeys.map((journey) => ({ ...journey, text: journey.legs.join(', ') })),
    ...state.recorded.map((journey) => {
      const legs = journey.legs.map(({ name }) => name).join(', ');
      return { ...journey, text: `${legs} ${wordsOf(state, journey.account, journey.secrets)}` };
    }),
  ];
  return [
    ...peopleAndPlaces(state),
    ...state.party.map(({ id, name }) => named('character', id, name)),
    ...state.prepared.map(({ id, title, aloud, secrets }) => ({
      ...named('prepared', id, title),
      text: wordsOf(state, aloud, secrets),
    })),
    ...travels
      .sort((a, b) => b.from - a.from)
      .map(({ number, name, from, text }) => {
        return { ...named('journey', number, name), detail: dateText(reckoning, from), text };
      }),
    ...sessions.toReversed().map((session) => ({
      ...named('session', session.number, sessionName(session)),
      detail: session.undated ? '' : datesText(reckoning, session.from, session.to),
    })),
    ...notes.toReversed().map((note): Findable => {
      const title = note.undated ? `Session ${note.session}` : dateText(reckoning, note.day);
      return { ...named('note', note.day, title), names: [], text: plainText(note, state) };
    }),
    ...(state.rewrites ?? []).map((rewrite) => ({
      ...named('note', rewrite.day, rewrite.title ?? dateText(reckoning, rewrite.day)),
      names: rewrite.title ? [rewrite.title] : [],
      text: plainText(rewrite, state),
    })),
  ];
}

/** Those with such a name, and then those with the words in their text, which is then quoted. */
export function find<T extends Pick<Findable, 'names' | 'text' | 'detail'>>(
  all: readonly T[],
  query: string,
  most = Infinity,
): T[] {
  const match = matcher(query);
  const byName = ranked(all, ({ names }) => Math.max(0, ...names.map(match))).slice(0, most);
  const taken = new Set(byName);
  const [word = ''] = query.trim().split(/\s+/);
  for (const each of all) {
    if (taken.size >= most) break;
    if (!taken.has(each) && match([...each.names, each.text].join(' ')) > 0)
      taken.add({ ...each, detail: excerpt(each.text, word, EXCERPT) });
  }
  return [...taken];
}
