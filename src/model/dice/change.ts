import { z } from 'zod';
import { dcField, nameField, wholeField } from '../../base/fields';
import { skillSchema } from '../party/sheet';
import { outcomeSchema } from './outcome';

const reason = nameField.optional();

/** Something that a player adds to one roll, or that the DM rules about it. */
export const changeSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('bonus'), name: nameField, amount: wholeField(-50, 50) }),
  z.object({
    kind: z.literal('die'),
    name: nameField,
    sides: wholeField(2, 100),
    subtract: z.boolean().optional(),
    /** A real die's face. Left out, the app rolls it and sets `index`, the die's number. */
    face: z.int('Enter the number on the die.').optional(),
    index: z.int().nonnegative().optional(),
  }),
  z.object({ kind: z.literal('advantage'), name: nameField }),
  z.object({ kind: z.literal('disadvantage'), name: nameField }),
  z.object({ kind: z.literal('foretold'), name: nameField, face: wholeField(1, 20) }),
  z.object({ kind: z.literal('skill'), skill: skillSchema }),
  z.object({ kind: z.literal('inspiration'), spend: z.boolean() }),
  z.object({ kind: z.literal('dc'), dc: dcField, reason }),
  z.object({ kind: z.literal('outcome'), outcome: outcomeSchema, reason }),
  z.object({ kind: z.literal('hidden') }),
]);

export const changesSchema = z.array(changeSchema).max(20, 'A roll can have at most 20 changes.');

export type Change = z.infer<typeof changeSchema>;

/** The latest change of a kind, which is the one that holds. */
export function changeOf<Kind extends Change['kind']>(
  changes: readonly Change[],
  kind: Kind,
): Extract<Change, { kind: Kind }> | undefined {
  return changes.findLast(
    (change): change is Extract<Change, { kind: Kind }> => change.kind === kind,
  );
}

/** The key under which the app rolls the dice that are added to a roll. */
export function addedDiceKey(key: string): string {
  return `${key}/added`;
}
