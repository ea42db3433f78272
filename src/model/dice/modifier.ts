import type { Change } from './change';

/**
 * Anything that bears on a roll: a skill, exhaustion, a helper, a boon, the DM's ruling. Rules know
 * one by its `id`. Its `name` is only for reading, and may be whatever the DM typed.
 */
export type Modifier = { id: string; name: string } & (
  | { kind: 'bonus'; amount: number; /** Of the die that gave the amount. */ sides?: number }
  /** A die that is thrown with the d20, and added to it. */
  | { kind: 'die'; sides: number }
  /** A lower kept die counts as this face. */
  | { kind: 'floor'; face: number }
  | { kind: 'advantage' | 'disadvantage' }
  | { kind: 'dc'; value: number }
);

export function hasModifier(
  { modifiers }: { modifiers: readonly Modifier[] },
  id: string,
): boolean {
  return modifiers.some((each) => each.id === id);
}

export const SKILL_MODIFIER = 'skill';

export function changeId(index: number): string {
  return `change/${index}`;
}

type ModifierOf<Kind> = Extract<Modifier, { kind: Kind }>;

/** The dice that are thrown with a roll's d20, in order. */
export function extraDice({ modifiers }: { modifiers: readonly Modifier[] }): ModifierOf<'die'>[] {
  return modifiers.filter((each) => each.kind === 'die');
}

/** The key under which the app rolls them. */
export function extraDiceKey(key: string): string {
  return `${key}/extra`;
}

/** Of several floors, the highest counts. */
export function floorOf({
  modifiers,
}: {
  modifiers: readonly Modifier[];
}): ModifierOf<'floor'> | undefined {
  let highest: ModifierOf<'floor'> | undefined;
  for (const each of modifiers)
    if (each.kind === 'floor' && each.face > (highest?.face ?? 0)) highest = each;
  return highest;
}

/** What a named change adds to its roll, if it is of a kind that adds anything. */
export function modifierOf(change: Change, index: number): Modifier | [] {
  const id = changeId(index);
  switch (change.kind) {
    case 'bonus':
    case 'advantage':
    case 'disadvantage':
      return { ...change, id };
    case 'die': {
      const amount = (change.face ?? 0) * (change.subtract ? -1 : 1);
      return { id, kind: 'bonus', name: change.name, amount, sides: change.sides };
    }
    case 'dc':
      return { id, kind: 'dc', name: change.reason ?? 'the DM’s call', value: change.dc };
    default:
      return [];
  }
}
