import { z } from 'zod';
import { refuse } from '../../base/refusal';
import { characterNamed, type Party } from '../../model/party/character';
import {
  ABILITIES,
  abilityModifier,
  bonusesFrom,
  SKILL_IDS,
  SKILLS,
  type Abilities,
  type Skill,
} from '../../model/party/sheet';
import { at } from '../source/place';
import { checkedCharacter, type PartyPreview } from './character';
import { offersFor } from './features';
import { listOf, number, part, text } from './lenient';

const SCORE_NAMES = ['strength', 'dexterity', 'constitution', 'intelligence', 'wisdom', 'charisma'];
const EXHAUSTION_ID = 4;

const needed = number.pipe(z.int());
const stats = listOf(z.object({ id: number, value: number }));
const definition = part({
  id: number,
  name: text,
  requiredLevel: number,
  hitDice: number,
  canEquip: number,
  canAttune: number,
});
const defined = listOf(z.object({ definition }));

const modifierSchema = z.object({
  type: text,
  subType: text,
  value: number,
  statId: number,
  restriction: text,
  componentId: number,
  availableToMulticlass: number,
});

const characterSchema = z.object({
  name: text,
  baseHitPoints: needed,
  bonusHitPoints: number,
  overrideHitPoints: number,
  removedHitPoints: number,
  stats,
  bonusStats: stats,
  overrideStats: stats,
  classes: listOf(
    z.object({
      level: needed,
      isStartingClass: number,
      hitDiceUsed: number,
      definition,
      classFeatures: defined,
    }),
  ),
  modifiers: z.record(z.string(), listOf(modifierSchema)).catch({}),
  inventory: listOf(z.object({ equipped: number, isAttuned: number, definition })),
  conditions: listOf(z.object({ id: number, level: number })),
  race: part({ racialTraits: defined }),
  background: part({ definition }),
  feats: defined,
  classSpells: listOf(z.object({ spells: defined })),
  spells: z.record(z.string(), defined).catch({}),
  characterValues: listOf(z.unknown()),
});

/** The site's service wraps a character in `data`, and older tools in `character`. */
const fileSchema = z.union([
  z.object({ data: characterSchema }).transform(({ data }) => data),
  z.object({ character: characterSchema }).transform(({ character }) => character),
  characterSchema,
]);

type Character = z.infer<typeof characterSchema>;
type Modifier = z.infer<typeof modifierSchema>;

export function isBeyondCharacter(json: unknown): boolean {
  return fileSchema.safeParse(json).success;
}

export function readBeyondCharacter(json: unknown, known: Party = []): PartyPreview {
  const file = fileSchema.parse(json);
  const name = file.name.trim() || refuse('This D&D Beyond character has no name.');
  const notes = new Set<string>();
  const character = at(name, () => checkedCharacter(valuesOf(file, notes)));
  if (file.characterValues.length > 0)
    notes.add('what was customised by hand on the sheet is not counted.');
  const offers = offersFor(character.name, featuresOf(file), characterNamed(known, name));
  return { party: [character], warnings: [...notes].map((note) => `${name}: ${note}`), offers };
}

/** A class lists its features of every level, reached or not. */
function featuresOf({
  classes,
  race,
  background,
  feats,
  classSpells,
  spells,
}: Character): string[] {
  return [
    ...classes.flatMap(({ level, classFeatures }) =>
      classFeatures.filter((each) => (each.definition?.requiredLevel ?? 1) <= level),
    ),
    ...(race?.racialTraits ?? []),
    background,
    ...feats,
    ...classSpells.flatMap((each) => each.spells),
    ...Object.values(spells).flat(),
  ].map((each) => each?.definition?.name ?? '');
}

function classOf(
  { classes }: Character,
  { componentId }: Modifier,
): Character['classes'][number] | undefined {
  return classes.find(({ classFeatures }) =>
    classFeatures.some((each) => componentId !== undefined && each.definition?.id === componentId),
  );
}

/** Less those of items that are not in use, and what only a first class gives. */
function modifiersOf(file: Character): Modifier[] {
  const isInUse = ({ componentId }: Modifier): boolean =>
    file.inventory.some(
      ({ equipped, isAttuned, definition: item }) =>
        item?.id === componentId &&
        (equipped || !item?.canEquip) &&
        (isAttuned || !item?.canAttune),
    );
  const { item = [], ...others } = file.modifiers;
  return [...Object.values(others).flat(), ...item.filter(isInUse)].filter(
    (each) => each.availableToMulticlass !== 0 || classOf(file, each)?.isStartingClass !== 0,
  );
}

/** What the site calls a skill, and each wider kind of roll that it belongs to. */
function subTypesOf(skill: Skill): string[] {
  const { name, ability } = SKILLS[skill];
  const score = SCORE_NAMES[ABILITIES.indexOf(ability)];
  if (skill === ability) return [];
  if (skill === 'conSave') return [`${score}-saving-throws`, 'saving-throws'];
  return [name.toLowerCase().replaceAll(' ', '-'), `${score}-ability-checks`, 'ability-checks'];
}

const TRAINING: Record<string, 0.5 | 1 | 2> = {
  'half-proficiency': 0.5,
  'half-proficiency-round-up': 0.5,
  proficiency: 1,
  expertise: 2,
};

function valuesOf(file: Character, notes: Set<string>): Record<string, unknown> {
  const all = modifiersOf(file);
  const on = (...subTypes: string[]): Modifier[] =>
    all.filter(({ type, subType, restriction }) => {
      if (!subTypes.includes(subType)) return false;
      const counts =
        !restriction && (type === 'bonus' || type === 'set' || Object.hasOwn(TRAINING, type));
      if (!counts || type.endsWith('round-up'))
        notes.add(`“${type} ${subType}” is not counted${counts ? ' in full' : ''}.`);
      return counts;
    });
  const sum = (
    modifiers: readonly Modifier[],
    valueOf = (each: Modifier): number => each.value ?? 0,
  ): number =>
    modifiers.reduce((total, each) => total + (each.type === 'bonus' ? valueOf(each) : 0), 0);

  const scoreList = SCORE_NAMES.map((name, index) => {
    const stat = (list: Character['stats']): number | undefined =>
      list.find(({ id }) => id === index + 1)?.value;
    const modifiers = on(`${name}-score`);
    const own =
      (stat(file.stats) ?? refuse(`There is no ${name} score.`)) +
      (stat(file.bonusStats) ?? 0) +
      sum(modifiers);
    return (
      stat(file.overrideStats) ??
      Math.max(own, ...modifiers.map(({ type, value = 0 }) => (type === 'set' ? value : 0)))
    );
  });
  const trainingIn = (skill: Skill): number =>
    Math.max(0, ...on(...subTypesOf(skill)).map(({ type }) => TRAINING[type] ?? 0));
  const abilities = {
    scores: Object.fromEntries(ABILITIES.map((key, index) => [key, scoreList[index]])),
    proficiencies: Object.fromEntries(SKILL_IDS.map((skill) => [skill, trainingIn(skill)])),
  } as Abilities;

  const classes = file.classes.toSorted((a, b) => b.level - a.level);
  const level =
    classes.reduce((total, each) => total + each.level, 0) || refuse('There is no class.');
  const hitDie = classes[0]?.definition?.hitDice ?? 8;
  if (classes.some((each) => each.definition?.hitDice !== hitDie))
    notes.add(`all Hit Dice are taken to be d${hitDie}.`);

  const plain = bonusesFrom(abilities, level);
  const extra = (skill: Skill): number =>
    sum(
      on(...subTypesOf(skill)),
      ({ value, statId = 0 }) => value ?? abilityModifier(scoreList[statId - 1] ?? 10),
    );
  const perLevel = sum(
    on('hit-points-per-level'),
    (each) => (each.value ?? 0) * (classOf(file, each)?.level ?? level),
  );
  const maxHp =
    file.overrideHitPoints ??
    file.baseHitPoints +
      (file.bonusHitPoints ?? 0) +
      level * abilityModifier(abilities.scores.con) +
      perLevel;
  return {
    name: file.name,
    level,
    maxHp,
    hp: Math.max(0, maxHp - (file.removedHitPoints ?? 0)),
    hitDie,
    hitDice: Math.max(
      0,
      level - classes.reduce((total, each) => total + (each.hitDiceUsed ?? 0), 0),
    ),
    exhaustion: file.conditions.find(({ id }) => id === EXHAUSTION_ID)?.level,
    utensils: on('cooks-utensils').length > 0,
    bonus: Object.fromEntries(
      SKILL_IDS.map((skill) => [skill, (plain[skill] ?? 0) + extra(skill)]),
    ),
    // Scores are kept only if they give these bonuses, since they would overrule them.
    ...(SKILL_IDS.every((skill) => extra(skill) === 0) && { abilities }),
  };
}
