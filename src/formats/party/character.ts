import { checked, findNamed } from '../../base/fields';
import { LIMITS } from '../../base/limits';
import { attempt, refuse, Refusal } from '../../base/refusal';
import { conditionShape } from '../../model/party/commands';
import { sheetSchema, SKILLS, type Sheet } from '../../model/party/sheet';
import type { TraitOffer } from './features';

/** A sheet, and the state that the file says its character is in. */
export interface ImportedCharacter extends Sheet {
  hp: number;
  hitDice: number;
  exhaustion: number;
}

export interface PartyPreview {
  party: ImportedCharacter[];
  warnings: string[];
  /** Left out if the file shows no feature or spell that has a preset. */
  offers?: TraitOffer[];
}

const importedSchema = sheetSchema.extend(conditionShape);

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
  const read = attempt(() => checked(importedSchema, values));
  if (read instanceof Refusal) {
    const label = LABELS[read.field.split('.').at(-1) ?? ''];
    refuse(label ? `${label} is out of range. ${read.message}` : read.message);
  }
  const { hp = read.maxHp, hitDice = read.level, exhaustion = 0, ...sheet } = read;
  return {
    ...sheet,
    exhaustion,
    hp: Math.min(hp, sheet.maxHp),
    hitDice: Math.min(hitDice, sheet.level),
  };
}

/** The first character who has the name of an earlier one. */
export function namesakeIn(party: readonly ImportedCharacter[]): ImportedCharacter | undefined {
  return party.find((each) => findNamed(party, each.name) !== each);
}

export function refuseLargeParty(members: readonly unknown[]): void {
  if (members.length > LIMITS.partySize)
    refuse(`A party can have at most ${LIMITS.partySize} characters.`);
}
