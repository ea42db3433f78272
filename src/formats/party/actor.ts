import { refuse } from '../../base/refusal';
import { characterNamed, type Party } from '../../model/party/character';
import {
  ABILITIES,
  abilitiesSchema,
  abilityModifier,
  bonusesFrom,
  SKILL_IDS,
  SKILLS,
  type Abilities,
  type Ability,
  type Sheet,
  type Skill,
} from '../../model/party/sheet';
import { at } from '../source/place';
import { classesOf, hitPointsFrom } from './actor-classes';
import { actorSchema, type Actor } from './actor-file';
import { checkedCharacter, type PartyPreview } from './character';
import { withEffects } from './effects';
import { offersFor } from './features';
import { formulaValue } from './formula';

const SKILL_KEYS: Partial<Record<Skill, string>> = {
  survival: 'sur',
  nature: 'nat',
  history: 'his',
  stealth: 'ste',
  perception: 'prc',
  persuasion: 'per',
  intimidation: 'itm',
  animalHandling: 'ani',
  acrobatics: 'acr',
  arcana: 'arc',
  athletics: 'ath',
  deception: 'dec',
  insight: 'ins',
  investigation: 'inv',
  medicine: 'med',
  performance: 'prf',
  religion: 'rel',
  sleightOfHand: 'slt',
};

const FEATURE_TYPES = ['feat', 'spell', 'race', 'background'];

/** Reads a bonus that Foundry holds as a formula. */
type ReadBonus = (formula: string | undefined) => number;

export function isActor(json: unknown): boolean {
  return actorSchema.safeParse(json).data?.system !== undefined;
}

export function readActor(json: unknown, known: Party = []): PartyPreview {
  const { data } = actorSchema.safeParse(json);
  if (!data?.system) refuse('This JSON file is not a Foundry dnd5e actor: it has no abilities.');
  const { actor, uncounted } = withEffects(data);
  if (actor.type === 'vehicle') refuse('This Foundry actor is a vehicle, not a character.');
  const name = actor.name.trim() || refuse('This Foundry actor has no name.');

  const notes = new Set<string>();
  const character = at(name, () => checkedCharacter(valuesOf(actor, notes)));
  if (uncounted.length > 0) notes.add(`these effects are not counted: ${uncounted.join(', ')}.`);
  const features = actor.items
    .filter(({ type }) => FEATURE_TYPES.includes(type))
    .map((item) => item.name);
  const offers = offersFor(character.name, features, characterNamed(known, name));
  return { party: [character], warnings: [...notes].map((note) => `${name}: ${note}`), offers };
}

function valuesOf(actor: Actor, notes: Set<string>): Record<string, unknown> {
  const { hp, exhaustion } = actor.system?.attributes ?? {};
  const classes = classesOf(actor);
  const level =
    classes.reduce((sum, { levels }) => sum + levels, 0) || actor.system?.details?.level || 1;
  const readBonus: ReadBonus = (formula = '') => {
    const { value, uncounted } = formulaValue(formula, actor, level);
    for (const term of uncounted) notes.add(`the bonus “${term}” is not counted.`);
    return value;
  };
  const hitDie = classes[0]?.hitDie ?? 8;
  if (classes.length === 0) notes.add(`there is no class, so level ${level} and a d8 are assumed.`);
  if (classes.some((one) => one.hitDie !== hitDie))
    notes.add(`all Hit Dice are taken to be d${hitDie}.`);

  const abilities = abilitiesOf(actor);
  const plain = bonusesFrom(abilities, level);
  const bonus = withExtras(actor, abilities, plain, readBonus);
  const workedOut = (): number =>
    hitPointsFrom(classes, abilityModifier(abilities.scores.con)) +
    level * readBonus(hp?.bonuses?.level) +
    readBonus(hp?.bonuses?.overall);
  return {
    name: actor.name,
    level,
    maxHp: hp?.max || workedOut() || hp?.value,
    hp: hp?.value === undefined ? undefined : Math.max(hp.value, 0),
    hitDie,
    hitDice: Math.max(level - classes.reduce((sum, one) => sum + one.hitDiceSpent, 0), 0),
    exhaustion,
    utensils: cooks(actor),
    bonus,
    // Scores are kept only if they give these bonuses, since they would overrule them.
    ...(SKILL_IDS.every((skill) => bonus[skill] === plain[skill]) && { abilities }),
  };
}

function abilitiesOf({ system, flags }: Actor): Abilities {
  const untrained = flags?.dnd5e?.jackOfAllTrades ? 0.5 : 0;
  const skills = Object.entries(SKILL_KEYS).map(([skill, key]) => [
    skill,
    system?.skills[key]?.value || untrained,
  ]);
  const { data } = abilitiesSchema.safeParse({
    scores: Object.fromEntries(ABILITIES.map((key) => [key, system?.abilities[key]?.value ?? 10])),
    proficiencies: {
      ...Object.fromEntries(skills),
      conSave: flags?.dnd5e?.diamondSoul ? 1 : (system?.abilities.con?.proficient ?? 0),
    },
  });
  if (system?.abilities.con?.value === undefined) refuse('There is no Constitution score.');
  return data ?? refuse('Ability scores must be 1 to 30, and proficiencies 0, 0.5, 1 or 2.');
}

/** Adds flat bonuses, and allows for a skill that the player has put under another ability. */
function withExtras(
  { system }: Actor,
  { scores }: Abilities,
  plain: Sheet['bonus'],
  read: ReadBonus,
): Sheet['bonus'] {
  const global = system?.bonuses?.abilities;
  const extraFor = (skill: Skill): number => {
    if (skill === 'conSave') return read(system?.abilities.con?.bonuses?.save) + read(global?.save);
    const key = SKILL_KEYS[skill];
    if (key === undefined) return 0;
    const own = system?.skills[key];
    const usual = SKILLS[skill].ability;
    const ability: Ability = ABILITIES.find((one) => one === own?.ability) ?? usual;
    const flat = [
      own?.bonuses?.check,
      system?.abilities[ability]?.bonuses?.check,
      global?.check,
      global?.skill,
    ];
    const swap = abilityModifier(scores[ability]) - abilityModifier(scores[usual]);
    return flat.reduce((sum, formula) => sum + read(formula), swap);
  };
  return Object.fromEntries(
    SKILL_IDS.map((skill) => [skill, (plain[skill] ?? 0) + extraFor(skill)]),
  );
}

function cooks({ system, items }: Actor): boolean {
  const older = system?.traits?.toolProf;
  return (
    Boolean(system?.tools?.cook?.value) ||
    // `art` stands for all artisan's tools.
    Boolean(older?.value.some((tool) => tool === 'cook' || tool === 'art')) ||
    /\bcook/i.test(older?.custom ?? '') ||
    items.some(
      ({ type, name, system }) =>
        type === 'tool' && Boolean(system?.proficient) && /\bcook/i.test(name),
    )
  );
}
