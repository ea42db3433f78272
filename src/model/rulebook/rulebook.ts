import { z } from 'zod';
import { dcField, findNamed, nameField } from '../../base/fields';
import { LIMITS } from '../../base/limits';
import { cutTo } from '../../base/phrases';
import { EDITIONS } from '../party/exhaustion';
import { boundedList, exactObject, houseRoleSchema, skillsField } from './house-role';
import type { Settings } from './settings';

const flag = z.boolean('Give true or false.').optional();
const term = z
  .string('Give a name, in quotation marks.')
  .max(LIMITS.nameLength, 'That name is too long.');
const byTerm = <T extends z.ZodType>(value: T): z.ZodOptional<z.ZodRecord<typeof term, T>> =>
  z.record(term, value, 'Give an object, in curly brackets.').optional();

/**
 * A rule set, and what a DM has changed in it. Which numbers, roles and parts there are is for the
 * rule set's terms to say.
 */
export const rulebookSchema = exactObject({
  name: nameField,
  rules: z.string('Name the rules that it changes.').max(LIMITS.nameLength),
  settings: exactObject({
    edition: z.enum(EDITIONS, 'Give "2014" or "2024", in quotation marks.').optional(),
    stackAdvantage: flag,
    dailySave: flag,
    roadRestRecovers: flag,
    roundChecksUp: flag,
    naturalOneAlwaysFails: flag,
    water: flag,
  } satisfies Record<keyof Settings, z.ZodType>).optional(),
  numbers: byTerm(z.int('Enter a whole number.')),
  skills: byTerm(skillsField),
  dcs: byTerm(dcField),
  off: boundedList(term, 20, 'parts').optional(),
  roles: boundedList(houseRoleSchema, LIMITS.houseRoles, 'roles').optional(),
});

export type Rulebook = z.infer<typeof rulebookSchema>;

/** A journey, or one that is being planned. Without a rulebook it plays by the plain rules. */
export interface Governed {
  rulebook?: Rulebook;
}

/** The parts that a rulebook can switch off. */
export type RulePart = 'food' | 'lost' | 'scouting' | 'camp' | 'sleep';

export function isOff({ rulebook }: Governed, part: RulePart): boolean {
  return rulebook?.off?.includes(part) ?? false;
}

/** The campaign's settings, where the rulebook has none of its own. With no food, water is off. */
export function settingsUnder(campaign: Settings, rulebook: Rulebook | undefined): Settings {
  if (!rulebook) return campaign;
  const own = Object.entries(rulebook.settings ?? {}).filter(([, value]) => value !== undefined);
  const settings: Settings = { ...campaign, ...Object.fromEntries(own) };
  return isOff({ rulebook }, 'food') ? { ...settings, water: false } : settings;
}

/** The name, with a number after it if the campaign has one like it. */
export function freeName(name: string, taken: readonly Rulebook[]): string {
  let free = name;
  for (let count = 2; findNamed(taken, free); count++)
    free = `${cutTo(name, LIMITS.nameLength - 4)} ${count}`;
  return free;
}
