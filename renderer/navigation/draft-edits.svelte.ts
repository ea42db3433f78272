import { untrack } from 'svelte';
import { sameJson } from '../../src/base/copy';
import { undoHere, type Way } from './undo.svelte';

interface Step<Typed> {
  typed: Typed;
  words: string;
}

interface Options {
  /** What the draft is of, such as "the route". */
  of: string;
  /** The edits are forgotten when this changes, so that undo keeps to the order things were done. */
  since: () => unknown;
  /** As in `Edits`. */
  only: () => boolean;
}

const MOST_STEPS = 100;

/** Lets undo and redo step through the edits to a draft that fills the screen. */
export function undoEdits<Typed extends object>(draft: Typed, { of, since, only }: Options): void {
  let steps = $state.raw<Record<Way, Step<Typed>[]>>({ undo: [], redo: [] });
  let last: { typed: Typed; since: unknown; field?: Element } | undefined;

  $effect(() => {
    const now = { typed: $state.snapshot(draft) as Typed, since: since(), field: fieldInHand() };
    if (!last || last.since !== now.since) {
      steps = { undo: [], redo: [] };
      last = { ...now, field: undefined };
    } else if (!sameJson(last.typed, now.typed)) {
      // All that is typed into one field at a go is one edit.
      if (!now.field || now.field !== last.field) {
        const label = now.field?.labels?.[0]?.textContent?.trim();
        const step = { typed: last.typed, words: `the edit to ${label ? `“${label}”` : of}.` };
        steps = { undo: [...untrack(() => steps.undo), step].slice(-MOST_STEPS), redo: [] };
      }
      last = now;
    }
  });

  function move(way: Way): string {
    const step = steps[way].at(-1);
    if (!step || !last) return '';
    const back = way === 'undo' ? 'redo' : 'undo';
    const left = { typed: last.typed, words: step.words };
    steps = { ...steps, [way]: steps[way].slice(0, -1), [back]: [...steps[back], left] };
    const unset = Object.fromEntries(Object.keys(draft).map((name) => [name, undefined]));
    Object.assign(draft, unset, structuredClone(step.typed));
    last = { typed: $state.snapshot(draft) as Typed, since: last.since };
    return step.words;
  }

  // Once an edit has been taken back, one press too many must not reach the campaign.
  undoHere(() => ({
    can: (way) => steps[way].length > 0,
    move,
    only: only() || steps.redo.length > 0,
  }));
}

function fieldInHand(): HTMLInputElement | undefined {
  const held = document.activeElement;
  return held?.matches('input:not([type]), textarea') ? (held as HTMLInputElement) : undefined;
}
