import type { Of } from '../../base/message';
import type { Entry } from '../../campaign/entry';
import type { Event } from '../../campaign/vocabulary';
import type { Writing } from '../../model/world/writing';
import type { Tree } from './branches';
import { keyParts } from './gist';
import type { Listed, Survey } from './survey';

export type Verdict = Of<Event, 'ContestSettled'>;

/** Everything that the log holds about one question, on any branch, oldest first. */
export interface RollHistory {
  versions: Listed[];
  /** The rerolls and the verdicts. A replay's copy of one is left out. */
  contests: Listed[];
}

export function rollHistory({ listed }: Survey, key: string): RollHistory {
  const found: RollHistory = { versions: [], contests: [] };
  const [when, about] = keyParts(key);
  listed.forEach((each) => {
    if (each?.when !== when || each.gist.about !== about) return;
    const { roll, kinds, replayed } = each.gist;
    if (roll) found.versions.push(each);
    else if (kinds.includes('Contests') && !replayed) found.contests.push(each);
  });
  return found;
}

export interface CurrentNote extends Writing {
  note: number;
  secret: boolean;
  struck: boolean;
}

/** The note as an entry wrote or rewrote it. */
export function noteIn({ events: [event] }: Entry): Omit<CurrentNote, 'struck'> | undefined {
  return event?.type === 'NoteWritten' || event?.type === 'NoteRevised' ? event : undefined;
}

/** How each note reads in the present, by its number. */
export function notesNow({ branches: [present] }: Tree): Map<number, CurrentNote> {
  const notes = new Map<number, CurrentNote>();
  for (const { entry } of present?.fate === 'present' ? present.own : []) {
    if (!entry || 'key' in entry.command) continue;
    const [event] = entry.events;
    const written = noteIn(entry);
    if (written) {
      const { note, text, mentions, secret } = written;
      notes.set(note, { note, text, mentions, secret, struck: notes.get(note)?.struck ?? false });
    } else if (event?.type === 'NoteStruck') {
      const { note } = event;
      notes.set(note, { text: '', secret: true, ...notes.get(note), note, struck: true });
    }
  }
  return notes;
}
