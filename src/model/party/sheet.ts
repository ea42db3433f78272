import { z } from 'zod';
import { nameField, wholeField } from '../../base/fields';

export const ABILITIES = ['str', 'dex', 'con', 'int', 'wis', 'cha'] as const;
export type Ability = (typeof ABILITIES)[number];

/** Every bonus that travel calls for, and the ability behind it. */
export const SKILLS = {
  survival: { name: 'Survival', ability: 'wis' },
  nature: { name: 'Nature', ability: 'int' },
  history: { name: 'History', ability: 'int' },
  stealth: { name: 'Stealth', ability: 'dex' },
  perception: { name: 'Perception', ability: 'wis' },
  persuasion: { name: 'Persuasion', ability: 'cha' },
  intimidation: { name: 'Intimidation', ability: 'cha' },
  animalHandling: { name: 'Animal Handling', ability: 'wis' },
  conSave: { name: 'Constitution save', ability: 'con' },
  con: { name: 'Constitution', ability: 'con' },
  str: { name: 'Strength', ability: 'str' },
} as const satisfies Record<string, { name: string; ability: Ability }>;

export type Skill = keyof typeof SKILLS;
export const SKILL_IDS = Object.keys(SKILLS) as Skill[];
export const skillSchema = z.enum(SKILL_IDS);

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
  /** A hireling eats, but holds no role and rolls nothing. */
  hireling: z.boolean().default(false),
});
export type Sheet = z.infer<typeof sheetSchema>;

export function proficiencyBonus(level: number): number {
  return 2 + Math.floor((level - 1) / 4);
}

export function abilityModifier(score: number): number {
  return Math.floor((score - 10) / 2);
}

export function bonusesFrom({ scores, proficiencies }: Abilities, level: number): Sheet['bonus'] {
  const bonusIn = (skill: Skill): number =>
    abilityModifier(scores[SKILLS[skill].ability]) +
    Math.floor((proficiencies[skill] ?? 0) * proficiencyBonus(level));
  return Object.fromEntries(SKILL_IDS.map((skill) => [skill, bonusIn(skill)]));
}

export function bonusOf(sheet: Sheet, skill: Skill): number {
  return sheet.bonus[skill] ?? 0;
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
