import type { Country } from '../route/country';
import { bonusOf, proficiencyBonus, type Sheet } from './sheet';
import { SKILL_IDS, SKILLS, type Skill } from './skills';
import type { Trait } from './trait';

type Unnamed<T = Trait> = T extends Trait ? Omit<T, 'name'> : never;

export interface TraitPreset {
  name: string;
  /** What it does, in a few words. */
  summary: string;
  /** How character sheets name the feature or spell. */
  spelling: RegExp;
  /** Whether it works only in countries that the DM picks. */
  local?: true;
  parts(sheet: Sheet): Unnamed[];
}

/** Every ability check: the skills and the bare abilities, but no save. */
export const CHECK_SKILLS = SKILL_IDS.filter((skill) => skill !== 'conSave');

/** By the sheet's proficiencies or, where it has only bonuses, by what those suggest. */
function trainedSkills(sheet: Sheet): Skill[] {
  const { abilities, level } = sheet;
  const skills = CHECK_SKILLS.filter((skill) => skill !== SKILLS[skill].ability);
  const trained = skills.filter((skill) =>
    abilities
      ? (abilities.proficiencies[skill] ?? 0) >= 1
      : bonusOf(sheet, skill) > proficiencyBonus(level),
  );
  return trained.length > 0 ? trained : skills;
}

const spell = true;

export const TRAIT_PRESETS: readonly TraitPreset[] = [
  {
    name: 'Natural Explorer',
    summary: 'Never lost, sure-footed and twice the forage, in the countries you pick',
    spelling: /natural explorer|favou?red terrain/i,
    local: true,
    parts: () => [{ kind: 'neverLost' }, { kind: 'sureFooted' }, { kind: 'doubleForage' }],
  },
  {
    name: 'Trance',
    summary: 'Stands two shifts and still rests',
    spelling: /\btrance\b/i,
    parts: () => [{ kind: 'shortSleep' }],
  },
  {
    name: 'Tiny Hut',
    summary: 'A night encounter surprises nobody and breaks no rest',
    spelling: /\btiny hut/i,
    parts: () => [{ kind: 'shelter', spell }],
  },
  {
    name: 'Goodberry',
    summary: 'Feeds ten',
    spelling: /\bgood ?berr(y|ies)/i,
    parts: () => [{ kind: 'feeds', mouths: 10, spell }],
  },
  {
    name: 'Create Food and Water',
    summary: 'Feeds fifteen, with 30 gallons',
    spelling: /create food (and|&) (water|drink)/i,
    parts: () => [
      { kind: 'feeds', mouths: 15, spell },
      { kind: 'waters', gallons: 30, spell },
    ],
  },
  {
    name: 'Create or Destroy Water',
    summary: '10 gallons',
    spelling: /create( or destroy| ?\/ ?destroy)? water/i,
    parts: () => [{ kind: 'waters', gallons: 10, spell }],
  },
  {
    name: 'Purify Food and Drink',
    summary: 'Foraged food is never unsafe',
    spelling: /purify food/i,
    parts: () => [{ kind: 'purifies', spell }],
  },
  {
    name: 'Guidance',
    summary: 'A d4 on the caster’s own checks',
    spelling: /\bguidance\b/i,
    parts: () => [{ kind: 'die', skills: CHECK_SKILLS, sides: 4, spell }],
  },
  {
    name: 'Reliable Talent',
    summary: 'A die below 10 counts as 10, in trained skills',
    spelling: /reliable talent/i,
    parts: (sheet) => [{ kind: 'floor', skills: trainedSkills(sheet), face: 10 }],
  },
  {
    name: 'Keen senses',
    summary: 'Advantage on Perception',
    spelling: /\bkeen (senses|hearing|sight|smell)/i,
    parts: () => [{ kind: 'advantage', skills: ['perception'] }],
  },
  {
    name: 'Always alert',
    summary: 'Never surprised',
    spelling: /\balert\b|weapon of warning/i,
    parts: () => [{ kind: 'neverSurprised' }],
  },
  {
    name: 'Living off the land',
    summary: 'Feeds and waters six',
    spelling: /living off the land|\bwanderer\b|\boutlander\b/i,
    parts: () => [
      { kind: 'feeds', mouths: 6 },
      { kind: 'waters', gallons: 6 },
    ],
  },
  {
    name: 'Construct',
    summary: 'Needs no food or water',
    spelling: /\bconstruct(ed (resilience|nature))?\b|\bwarforged\b/i,
    parts: () => [{ kind: 'needsNoFood' }],
  },
];

export function presetTraits(
  preset: TraitPreset,
  sheet: Sheet,
  countries: Country[] = [],
): Trait[] {
  const where = preset.local && { in: countries };
  return preset.parts(sheet).map((part) => ({ name: preset.name, ...part, ...where }));
}
