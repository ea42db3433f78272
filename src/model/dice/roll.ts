import { z } from 'zod';
import { wholeField } from '../../base/fields';
import { LIMITS } from '../../base/limits';
import { command, keyField } from '../../base/message';
import { byField, idField } from '../party/character';
import { skillSchema, type Skill } from '../party/sheet';
import { changesSchema } from './change';
import { SKILL_MODIFIER, type Modifier } from './modifier';
import { outcomeSchema, type Check } from './outcome';

const termsSchema = z.object({
  key: keyField,
  /** Null for the DM's own dice. */
  who: idField.nullable(),
  helpers: z.array(idField),
  skill: skillSchema.nullable(),
  sides: z.int().positive(),
  /** With `sum`, the bonus goes on each die, and no die counts less than 0. */
  keep: z.enum(['highest', 'lowest', 'sum']),
  /** `id` is the modifier's, and `sides` is for a die's face. Rolls of format 1 have neither. */
  bonus: z.array(
    z.object({
      id: z.string().optional(),
      name: z.string(),
      amount: z.int(),
      sides: z.int().optional(),
    }),
  ),
  dc: z.object({ value: z.int(), source: z.string() }).nullable(),
  advantage: z.array(z.string()),
  disadvantage: z.array(z.string()),
  changes: changesSchema,
});

/** A roll that the rules are asking for. */
export interface OpenRoll extends z.infer<typeof termsSchema> {
  check: Check;
  /** All that bears on it. Its bonus, advantage, disadvantage and DC are drawn from these. */
  modifiers: readonly Modifier[];
  count: number;
  /** The skills that it may be made with. */
  skills: readonly Skill[];
  /** When a natural 1 is a critical failure. */
  critical: 'never' | 'always' | 'if-failed';
  /** Whether the roller holds inspiration that can be spent on it. */
  inspired: boolean;
  /** Whether it waits for real dice. */
  real: boolean;
}

/** A roll that has been made. */
export const rollSchema = termsSchema.extend({
  check: z.string(),
  attempt: z.int().nonnegative(),
  /** Empty for a called total or a foretold die. */
  faces: z.array(z.int()).max(LIMITS.dicePerRoll),
  /** How many of the faces, from the first, came from real dice. The app rolled the others. */
  real: z.int().nonnegative(),
  /** The dice thrown with the d20, each under its modifier's id. The bonus holds their faces too. */
  extra: z
    .array(z.object({ id: z.string(), sides: z.int(), face: z.int(), real: z.boolean() }))
    .optional(),
  called: z.boolean(),
  /** The die that counts, or the sum of the dice. */
  kept: z.int(),
  total: z.int(),
  margin: z.int().nullable(),
  outcome: outcomeSchema.nullable(),
  /** Its check as the rulebook then had it, where that was not the plain one. */
  wording: z
    .object({
      title: z.string(),
      role: z.string().optional(),
      rule: z.string(),
      wide: z.int().optional(),
      effect: z.string().optional(),
    })
    .optional(),
});
export type Roll = z.infer<typeof rollSchema>;

/** With neither `faces` nor `total`, the app rolls. */
export const rollCommand = command('Roll', {
  key: keyField,
  faces: z
    .array(z.int('Enter the number on the die.'))
    .max(LIMITS.dicePerRoll, `A roll can have at most ${LIMITS.dicePerRoll} dice.`)
    .optional(),
  /** Real faces for the dice that are thrown with the d20. The app rolls any that are left out. */
  extra: z.array(z.int('Enter the number on the die.')).max(LIMITS.traits).optional(),
  /** Lets the app roll whatever `faces` leaves out. */
  fill: z.boolean().optional(),
  /** A called total, which already holds every bonus. */
  total: wholeField(-99, 999).optional(),
  naturalOne: z.boolean().optional(),
  /** Which reroll's faces to take. */
  attempt: wholeField(0, 1000).optional(),
  by: byField,
});
export type RollCommand = z.infer<typeof rollCommand>;

export function bonusTotal({ bonus }: Pick<Roll, 'bonus'>): number {
  return bonus.reduce((sum, part) => sum + part.amount, 0);
}

/** A roll's bonus as it is stored today. Format 1 put the skill first, and a die's sides in its name. */
export function bonusParts({ bonus, skill }: Pick<Roll, 'bonus' | 'skill'>): Roll['bonus'] {
  return bonus.map((part, index) => {
    if (part.id !== undefined) return part;
    if (index === 0 && skill) return { ...part, id: SKILL_MODIFIER };
    const [, name, sides] = /^(.*) \(d(\d+)\)$/s.exec(part.name) ?? [];
    return name ? { ...part, name, sides: Number(sides) } : part;
  });
}

/** "Survival", "Guidance (d4)". */
export function bonusName({ name, sides }: { name: string; sides?: number }): string {
  return sides ? `${name} (d${sides})` : name;
}

type Terms = Pick<OpenRoll, 'bonus' | 'advantage' | 'disadvantage' | 'dc'>;

/** The modifiers as a roll's record holds them. Of several DCs, the last holds. */
export function termsOf(modifiers: readonly Modifier[], dc: Terms['dc']): Terms {
  const terms: Terms = { bonus: [], advantage: [], disadvantage: [], dc };
  for (const each of modifiers) {
    if (each.kind === 'bonus') {
      const { id, name, amount, sides } = each;
      terms.bonus.push(sides ? { id, name, amount, sides } : { id, name, amount });
    } else if (each.kind === 'dc') terms.dc = { value: each.value, source: each.name };
    else if (each.kind !== 'die' && each.kind !== 'floor') terms[each.kind].push(each.name);
  }
  return terms;
}
