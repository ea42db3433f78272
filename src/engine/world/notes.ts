import { characterOf } from '../../model/party/character';
import { written } from '../../model/world/mentions';
import type { Writing } from '../../model/world/writing';
import type { State } from '../state/state';

/** A note's command as its event has it: with whom its links mean, unless it is plain. */
export function withMentions<Note extends { text: string; markdown?: boolean }>(
  { markdown, ...note }: Note,
  state: State,
): Omit<Note, 'markdown'> & Pick<Writing, 'mentions'> {
  return markdown ? { ...note, mentions: written(note.text, state).mentions } : note;
}

/** A player's diary line ends in their character's name, wherever it is read. */
export function withSignature<Note extends { text: string; by?: string }>(
  note: Note,
  { party }: State,
): Note {
  return note.by ? { ...note, text: `${note.text} — ${characterOf(party, note.by).name}` } : note;
}
