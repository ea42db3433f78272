import type { CommandInput } from '../../../src/campaign/vocabulary';
import type { State } from '../../../src/engine/state/state';
import { newPages } from '../../../src/engine/world/pages';

/** The commands that tell the players how an encounter or a scene ended. None, if nothing was typed. */
export function endingNote(state: State, about: string, typed: string): CommandInput[] {
  const text = typed.trim();
  if (!text) return [];
  return [
    ...newPages(state, text),
    { type: 'WriteNote', text, markdown: true, secret: false, about },
  ];
}
