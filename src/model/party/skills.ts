import { z } from 'zod';

export const ABILITIES = ['str', 'dex', 'con', 'int', 'wis', 'cha'] as const;
export type Ability = (typeof ABILITIES)[number];

/** Every bonus that a sheet takes, and the ability behind it. */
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
  wis: { name: 'Wisdom', ability: 'wis' },
  acrobatics: { name: 'Acrobatics', ability: 'dex' },
  arcana: { name: 'Arcana', ability: 'int' },
  athletics: { name: 'Athletics', ability: 'str' },
  deception: { name: 'Deception', ability: 'cha' },
  insight: { name: 'Insight', ability: 'wis' },
  investigation: { name: 'Investigation', ability: 'int' },
  medicine: { name: 'Medicine', ability: 'wis' },
  performance: { name: 'Performance', ability: 'cha' },
  religion: { name: 'Religion', ability: 'int' },
  sleightOfHand: { name: 'Sleight of Hand', ability: 'dex' },
} as const satisfies Record<string, { name: string; ability: Ability }>;

export type Skill = keyof typeof SKILLS;
export const SKILL_IDS = Object.keys(SKILLS) as Skill[];
export const skillSchema = z.enum(SKILL_IDS);
