import { z } from 'zod';
import { sha256Of } from '../../base/sha256';
import type { RollDie } from './die';

/**
 * The campaign's own dice. Each face is a hash of the seed, the question, the attempt and the die's
 * number, so the same question always gets the same faces, and anybody can check them.
 */
export function seededDice(seed: string, key: string, attempt: number, first = 0): RollDie {
  let index = first;
  return (sides) => {
    const digest = sha256Of(JSON.stringify([seed, key, attempt, index++]));
    // With 48 bits, the remainder's bias is below one part in 10^11.
    const value = Number.parseInt(digest.slice(0, 12), 16);
    return (value % sides) + 1;
  };
}

/** Dice that the app threw for something other than a question, kept so that they can be checked. */
export const throwSchema = z.object({
  key: z.string(),
  attempt: z.int().nonnegative(),
  dice: z.array(z.object({ sides: z.int().positive(), face: z.int() })),
});
export type Throw = z.infer<typeof throwSchema>;

/** Runs `use` with the dice of `key`, and notes every face that it saw. */
export function thrown<T>(
  source: { dice(key: string, attempt: number): RollDie },
  key: string,
  attempt: number,
  use: (roll: RollDie) => T,
): [T, Throw] {
  const roll = source.dice(key, attempt);
  const dice: Throw['dice'] = [];
  const result = use((sides) => {
    const face = roll(sides);
    dice.push({ sides, face });
    return face;
  });
  return [result, { key, attempt, dice }];
}
