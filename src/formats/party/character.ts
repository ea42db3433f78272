import { z } from 'zod';
import { checked, wholeField } from '../../fields';
import { LIMITS } from '../../limits';
import { sheetSchema, SKILLS, type Sheet } from '../../party/sheet';
import { refuse, Refusal } from '../../refusal';

/** A sheet, and the state that the file says its character is in. */
export interface ImportedCharacter extends Sheet {
  hp: number;
  hitDice: number;
  exhaustion: number;
}

export interface PartyPreview {
  party: ImportedCharacter[];
  warnings: string[];
}

const importedSchema = sheetSchema.extend({
  hp: z.optional(wholeField(0, 9999)),
  hitDice: z.optional(wholeField(0, 20)),
  exhaustion: wholeField(0, 6).default(0),
});

export const LABELS: Record<string, string> = {
  level: 'Level',
  maxHp: 'Max HP',
  hp: 'HP',
  hitDie: 'Hit Die',
  hitDice: 'Hit Dice',
  exhaustion: 'Exhaustion',
  passivePerception: 'Passive Perception',
  ...Object.fromEntries(Object.entries(SKILLS).map(([skill, { name }]) => [skill, name])),
};

export function checkedCharacter(values: Record<string, unknown>): ImportedCharacter {
  try {
    const { hp, hitDice, ...sheet } = checked(importedSchema, values);
    return {
      ...sheet,
      hp: Math.min(hp ?? sheet.maxHp, sheet.maxHp),
      hitDice: Math.min(hitDice ?? sheet.level, sheet.level),
    };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const label = LABELS[error.field.split('.').at(-1) ?? ''];
    return refuse(label ? `${label} is out of range. ${error.message}` : error.message);
  }
}

export function refuseLargeParty(members: readonly unknown[]): void {
  if (members.length > LIMITS.partySize)
    refuse(`A party can have at most ${LIMITS.partySize} characters.`);
}
