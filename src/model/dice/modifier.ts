import type { Change } from './change';

/**
 * Anything that bears on a roll: a skill, exhaustion, a helper, a boon, the DM's ruling. Rules know
 * one by its `id`. Its `name` is only for reading, and may be whatever the DM typed.
 */
export type Modifier = { id: string; name: string } & (
  | { kind: 'bonus'; amount: number }
  | { kind: 'advantage' | 'disadvantage' }
  | { kind: 'dc'; value: number }
);

export function hasModifier(
  { modifiers }: { modifiers: readonly Modifier[] },
  id: string,
): boolean {
  return modifiers.some((each) => each.id === id);
}

/** What a named change adds to its roll, if it is of a kind that adds anything. */
export function modifierOf(change: Change, index: number): Modifier | [] {
  const id = `change/${index}`;
  switch (change.kind) {
    case 'bonus':
    case 'advantage':
    case 'disadvantage':
      return { ...change, id };
    case 'die': {
      const amount = (change.face ?? 0) * (change.subtract ? -1 : 1);
      return { id, kind: 'bonus', name: `${change.name} (d${change.sides})`, amount };
    }
    case 'dc':
      return { id, kind: 'dc', name: change.reason ?? 'the DM’s call', value: change.dc };
    default:
      return [];
  }
}
