import type { Of } from '../../base/message';
import type { Entry } from '../../campaign/entry';
import type { Event } from '../../campaign/vocabulary';
import type { Writing } from '../../model/world/writing';
import type { Tree } from './branches';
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
  listed.forEach((each) => {
    if (each?.key !== key) return;
    const { command, replays } = each.entry;
    if (each.roll) found.versions.push(each);
    const contests = command.type === 'SettleContest' || command.type === 'Reroll';
    if (contests && replays === undefined) found.contests.push(each);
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
  for (const { entry, key } of present?.fate === 'present' ? present.own : []) {
    if (key !== undefined) continue;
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
