import { untrack } from 'svelte';

export type Way = 'undo' | 'redo';

/** Work on screen that is not in the log yet. Undo and redo act on it before the campaign. */
export interface Edits {
  can(way: Way): boolean;
  /** Gives what it took back or made again, such as "the edit to “Leg 1 miles”". */
  move(way: Way): string;
  /** With no edit left to take back, undo does nothing rather than reach the campaign. */
  readonly only: boolean;
}

/** For a screen that shows nothing of the campaign's play. */
export const NO_EDITS: Edits = { can: () => false, move: () => '', only: true };

let offered = $state.raw<(() => Edits | undefined)[]>([]);

/** Undo and redo act on these edits for as long as the calling component is mounted. */
export function undoHere(edits: () => Edits | undefined): void {
  $effect(() => {
    offered = [...untrack(() => offered), edits];
    return () => queueMicrotask(() => (offered = offered.filter((each) => each !== edits)));
  });
}

export function editsAtHand(): Edits | undefined {
  return offered.map((edits) => edits()).findLast((edits) => edits);
}

/** What the screen says once an undo or a redo has gone through. */
export function movedWords(way: Way, what: string): string {
  return `${way === 'undo' ? 'Undone' : 'Redone'}: ${what}`;
}
