import { nameKey } from '../../base/fields';
import { counted, listed, signed } from '../../base/phrases';
import { COUNTRY_PHRASES } from '../route/country';
import { SKILLS, type Skill } from './skills';
import type { Trait } from './trait';
import { CHECK_SKILLS } from './trait-presets';

export const TRAIT_KINDS: Record<Trait['kind'], string> = {
  bonus: 'a bonus to skills',
  advantage: 'advantage on skills',
  floor: 'a lowest face for the die',
  die: 'an added die',
  neverLost: 'never lost',
  sureFooted: 'sure-footed',
  doubleForage: 'twice the forage',
  feeds: 'provides food',
  waters: 'provides water',
  purifies: 'makes foraged food safe',
  shelter: 'shelters the camp',
  shortSleep: 'rests after two shifts',
  neverSurprised: 'never surprised',
  needsNoFood: 'needs no food or water',
};

function skillsText(skills: readonly Skill[]): string {
  if (!CHECK_SKILLS.every((skill) => skills.includes(skill)))
    return listed(skills.map((skill) => SKILLS[skill].name));
  return skills.includes('conSave') ? 'every check and save' : 'every check';
}

function effectText(trait: Trait): string {
  switch (trait.kind) {
    case 'bonus':
      return `${signed(trait.amount)} to ${skillsText(trait.skills)}`;
    case 'advantage':
      return `advantage on ${skillsText(trait.skills)}`;
    case 'floor':
      return `at least ${trait.face} on the die for ${skillsText(trait.skills)}`;
    case 'die':
      return `+d${trait.sides} on ${skillsText(trait.skills)}`;
    case 'feeds':
      return `feeds ${trait.mouths}`;
    case 'waters':
      return `${counted(trait.gallons, 'gallon')} a day`;
    default:
      return TRAIT_KINDS[trait.kind];
  }
}

/** The traits of one name, which the DM sees and switches as one. */
export interface Feature {
  name: string;
  spell: boolean;
  parts: Trait[];
}

export function featuresOf(traits: readonly Trait[] = []): Feature[] {
  const features = new Map<string, Feature>();
  for (const trait of traits) {
    const { name } = trait;
    const feature = features.get(nameKey(name)) ?? { name, spell: false, parts: [] };
    feature.spell ||= trait.spell ?? false;
    feature.parts.push(trait);
    features.set(nameKey(name), feature);
  }
  return [...features.values()];
}

/** "never lost, sure-footed and twice the forage, in the forest". */
export function featureText({ parts }: Pick<Feature, 'parts'>): string {
  const byPlace = new Map<string, string[]>();
  for (const trait of parts) {
    const place = trait.in ? `, in ${listed(trait.in.map((each) => COUNTRY_PHRASES[each]))}` : '';
    byPlace.set(place, [...(byPlace.get(place) ?? []), effectText(trait)]);
  }
  return [...byPlace].map(([place, effects]) => listed(effects) + place).join('; ');
}

const IN_CAMP: readonly Trait['kind'][] = [
  'doubleForage',
  'feeds',
  'waters',
  'purifies',
  'shelter',
  'shortSleep',
  'needsNoFood',
];

/** When in the day a trait is worth switching. */
export function timeOf({ kind }: Trait): 'dawn' | 'dusk' {
  return IN_CAMP.includes(kind) ? 'dusk' : 'dawn';
}
