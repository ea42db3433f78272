import type { State } from '../../engine/state/state';
import { knownThrough, pagesNamedIn } from '../../model/world/known';
import type { Writing } from '../../model/world/writing';
import type { NoteRow, TellingRow } from './index/rows';
import { toldNow } from './index/told';

/** Something that the DM wrote into the story, with where and when. */
export interface Occasion {
  day: number;
  /** Set when `day` only keeps it in order. */
  undated?: boolean;
  /** The journey, and the leg if it is known. */
  where: string[];
  session?: number;
  writing: Writing;
  /** Whether the players may read it yet. */
  told: boolean;
}

/** Every kind of text in which a page can come up, oldest first. */
export function occasionsOf(
  state: State,
  notes: readonly NoteRow[],
  tellings: readonly TellingRow[] = [],
): Occasion[] {
  return [
    ...tellings.flatMap((telling) => {
      const { day, where = [], session, secrets } = telling;
      return [
        { day, where, session, writing: toldNow(telling, state), told: true },
        { day, where, session, writing: secrets, told: false },
      ];
    }),
    ...state.recorded.flatMap(({ name, from: day, account, secrets }) => [
      { day, where: [name], writing: account, told: true },
      { day, where: [name], writing: secrets, told: false },
    ]),
    ...(state.rewrites ?? []).flatMap((writing) => {
      const { day, how, audience } = writing;
      return how === 'hide' ? [] : { day, where: [], writing, told: audience === 'players' };
    }),
    ...notes.map((note) => {
      const { day, undated, where = [], session, secret, adrift } = note;
      // A note for a day to come is that day's news.
      const told = !secret && (day <= state.today || adrift === true);
      return { day, undated, where, session, writing: note, told };
    }),
  ]
    .filter(({ writing }) => writing.text !== '')
    .sort((a, b) => a.day - b.day);
}

export function mentionsPage({ mentions }: Writing, id: number): boolean {
  return mentions?.some(({ page }) => page === id) ?? false;
}

/** The ids of the pages that the players may see. */
export function knownPages(state: State, occasions: readonly Occasion[]): Set<number> {
  const told = occasions.filter(({ told, writing }) => told && writing.mentions?.length);
  return knownThrough(
    told.flatMap(({ writing }) => pagesNamedIn(writing, state)),
    state,
  );
}
