import { z } from 'zod';
import { nameField, wholeField } from '../../base/fields';
import { ABILITIES, SKILL_IDS, SKILLS, skillSchema, type Skill } from './skills';
import { amountField } from './stores';
import { traitsSchema } from './trait';

export { ABILITIES, SKILL_IDS, SKILLS, skillSchema, type Ability, type Skill } from './skills';

export const abilitiesSchema = z.object({
  scores: z.record(z.enum(ABILITIES), wholeField(1, 30)),
  /** Times the proficiency bonus: 1 for proficient, 2 for expertise, 0.5 for half. */
  proficiencies: z.partialRecord(skillSchema, z.literal([0, 0.5, 1, 2])),
});
export type Abilities = z.infer<typeof abilitiesSchema>;

export const sheetSchema = z.object({
  name: nameField,
  level: wholeField(1, 20).default(1),
  maxHp: wholeField(1, 9999).default(10),
  hitDie: z
    .literal([4, 6, 8, 10, 12, 20], 'A Hit Die is a d4, d6, d8, d10, d12 or d20.')
    .default(8),
  utensils: z.boolean().default(false),
  /** Final bonuses, 0 where absent. Worked out from `abilities` when those are given. */
  bonus: z.partialRecord(skillSchema, wholeField(-30, 50)).default({}),
  abilities: abilitiesSchema.optional(),
  dice: z.enum(['app', 'real']).default('app'),
  /** A hireling eats, but holds no role and rolls nothing, unless allowed by `holdsRoles`. */
  hireling: z.boolean().default(false),
  holdsRoles: z.boolean().optional(),
  /** A hireling's pay for each day of a journey. */
  wage: amountField().optional(),
  traits: traitsSchema.optional(),
});
export type Sheet = z.infer<typeof sheetSchema>;

export function proficiencyBonus(level: number): number {
  return 2 + Math.floor((level - 1) / 4);
}

export function abilityModifier(score: number): number {
  return Math.floor((score - 10) / 2);
}

function bonusFrom({ scores, proficiencies }: Abilities, level: number, skill: Skill): number {
  const trained = Math.floor((proficiencies[skill] ?? 0) * proficiencyBonus(level));
  return abilityModifier(scores[SKILLS[skill].ability]) + trained;
}

export function bonusesFrom(abilities: Abilities, level: number): Sheet['bonus'] {
  return Object.fromEntries(SKILL_IDS.map((skill) => [skill, bonusFrom(abilities, level, skill)]));
}

/** A sheet stored when there were fewer skills has the others in its scores. */
export function bonusOf({ bonus, abilities, level }: Sheet, skill: Skill): number {
  return bonus[skill] ?? (abilities ? bonusFrom(abilities, level, skill) : 0);
}

/** The skill with the highest bonus, the first among equals. */
export function bestSkill(sheet: Sheet, skills: readonly Skill[]): Skill {
  return skills.reduce((best, skill) =>
    bonusOf(sheet, skill) > bonusOf(sheet, best) ? skill : best,
  );
}

/** Whoever is best at any of these skills, the first among equals. */
export function bestAt<T extends Sheet>(
  among: readonly T[],
  skills: readonly Skill[],
): T | undefined {
  const merit = (sheet: Sheet): number => bonusOf(sheet, bestSkill(sheet, skills));
  return among.toSorted((a, b) => merit(b) - merit(a))[0];
}
