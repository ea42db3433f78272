import type { State } from '../../../src/engine/state/state';
import type { DraftOptions } from '../../ui/drafts/draft.svelte';

interface Asked {
  journeyState: Pick<State, 'lineup'>;
  choice: { key: string; cast: readonly string[] };
}

/**
 * How the draft of an answer is kept: by its question, and past the answer in case of an undo.
 * `named` gives the characters that it puts to work. A field is forgotten if one can no longer be.
 */
export function answerTo<Typed>(
  asked: () => Asked,
  named: (typed: Typed) => (string | null | undefined)[] = () => [],
): DraftOptions<Typed> {
  return {
    // Roles that are agreed in the forecast take the place of those typed before.
    about: () => [asked().choice.key, asked().journeyState.lineup],
    fits: (typed) => named(typed).every((id) => !id || asked().choice.cast.includes(id)),
    outlivesSubmit: true,
  };
}
