import { capitalised } from '../../base/phrases';
import { refuse } from '../../base/refusal';
import { characterNamed, type Party } from '../../model/party/character';
import {
  ABILITIES,
  abilityModifier,
  bonusesFrom,
  SKILL_IDS,
  SKILLS,
  type Ability,
  type Sheet,
} from '../../model/party/sheet';
import {
  columnsLeftOut,
  findHeader,
  hasOneCell,
  headedRows,
  namesTotal,
  readYesOrNo,
  type HeadedRow,
  type Headed,
} from '../sheet/columns';
import { isBlank, cellText, quoted, type Grid } from '../sheet/grid';
import { readNumber } from '../sheet/numbers';
import { at } from '../source/place';
import {
  checkedCharacter,
  LABELS,
  refuseLargeParty,
  type ImportedCharacter,
  type PartyPreview,
} from './character';
import { offersFor } from './features';

const ability = (short: string, long: string): string[] =>
  [short, long].flatMap((name) => [`${name}mod`, `${name}modifier`, name, `${name}score`]);

const HEADINGS = {
  name: ['character', 'charactername', 'name', 'pc'],
  level: ['level', 'lvl', 'lv'],
  maxHp: [
    'maxhp',
    'hpmax',
    'maximumhp',
    'maxhitpoints',
    'hitpointsmax',
    'maximumhitpoints',
    'hitpointmaximum',
  ],
  hp: ['currenthp', 'currenthitpoints', 'hp', 'hitpoints'],
  hitDie: ['hitdie'],
  hitDice: ['hitdiceleft', 'hitdice', 'hd'],
  exhaustion: ['exhaustion'],
  utensils: ['utensils', 'cooksutensils', 'cook'],
  features: ['features', 'feature', 'featuresandtraits', 'featurestraits', 'traits'],
  feats: ['feats', 'feat'],
  spells: ['spells', 'spell'],
  survival: ['survival'],
  nature: ['nature'],
  history: ['history'],
  stealth: ['stealth'],
  perception: ['perception'],
  passivePerception: [
    'passiveperception',
    'perceptionpassive',
    'pp',
    'passive',
    'passivewisdom',
    'passiveperc',
  ],
  persuasion: ['persuasion'],
  intimidation: ['intimidation'],
  animalHandling: ['animalhandling'],
  acrobatics: ['acrobatics'],
  arcana: ['arcana'],
  athletics: ['athletics'],
  deception: ['deception'],
  insight: ['insight'],
  investigation: ['investigation'],
  medicine: ['medicine'],
  performance: ['performance'],
  religion: ['religion'],
  sleightOfHand: ['sleightofhand'],
  conSave: ['consave', 'constitutionsave', 'consavingthrow', 'constitutionsavingthrow'],
  str: ability('str', 'strength'),
  dex: ability('dex', 'dexterity'),
  con: ability('con', 'constitution'),
  int: ability('int', 'intelligence'),
  wis: ability('wis', 'wisdom'),
  cha: ability('cha', 'charisma'),
};
type Field = keyof typeof HEADINGS;
type Cells = HeadedRow<Field>['cells'];

/** No party has a modifier this high, and every party has a score that is. */
const SURELY_A_SCORE = 8;
const LOWEST_SCORE = 3;

/** What a passive score adds to its bonus. */
const PASSIVE = 10;

export function findParty(grids: readonly Grid[]): Headed<Field> | null {
  return findHeader(
    grids,
    HEADINGS,
    (columns) => Object.keys(columns).length > ('name' in columns ? 1 : 2),
  );
}

export const PARTY_FIELDS = Object.fromEntries(
  Object.keys(HEADINGS).map((field) => [field, LABELS[field] ?? capitalised(field)]),
) as Record<Field, string>;

export function partyFromCells(sheet: Headed<Field>, known: Party = []): PartyPreview {
  const { header, columns } = sheet;
  if (columns.name === undefined) refuse(`Row ${header.number}: there is no Name heading.`);
  const rows = headedRows(sheet).filter(({ cells }) => !namesTotal(cells.name));
  if (rows.length === 0) refuse(`There is nobody under the headings in row ${header.number}.`);
  refuseLargeParty(rows);

  const scored = scoredAbilities(sheet, rows);
  const party = rows.map(({ number, cells }) =>
    at(`Row ${number}`, () =>
      readCharacter(cells, scored, characterNamed(known, cellText(cells.name))),
    ),
  );

  const warnings = rows
    .filter(({ cells }) => hasOneCell(cells))
    .map(({ number }) => `Row ${number} has only a name.`);
  warnings.push(...columnsLeftOut(header, columns));
  for (const { number, cells } of rows) {
    if (characterNamed(known, cellText(cells.name))) continue;
    if (cells.level !== undefined && isBlank(cells.level))
      warnings.push(`Row ${number}: Level is empty, so 1 is assumed.`);
    if ((cells.maxHp ?? cells.hp) !== undefined && isBlank(cells.maxHp) && isBlank(cells.hp))
      warnings.push(`Row ${number}: there are no hit points, so 10 is assumed.`);
  }
  const anybodyNew = party.some(({ name }) => !characterNamed(known, name));
  if (anybodyNew && !('level' in columns))
    warnings.push('There is no Level column, so 1 is assumed.');
  if (anybodyNew && !('maxHp' in columns || 'hp' in columns))
    warnings.push('There is no Max HP column, so 10 is assumed.');
  const offers = rows.flatMap(({ cells }, index) => {
    const { name } = party[index] as ImportedCharacter;
    const features = [cells.features, cells.feats, cells.spells].map(cellText);
    return offersFor(name, features, characterNamed(known, name));
  });
  return { party, warnings, ...(offers.length > 0 && { offers }) };
}

/** The abilities whose columns hold scores, and not modifiers. */
function scoredAbilities(
  { header, columns }: Headed<Field>,
  rows: readonly HeadedRow<Field>[],
): Ability[] {
  const isHeaded = (key: Ability, word: RegExp): boolean =>
    word.test(cellText(header.cells[columns[key] ?? -1]));
  // A number with a sign is a modifier, whatever its size.
  const numbersOf = (key: Ability): number[] =>
    rows
      .map(({ cells }) => cellText(cells[key]))
      .filter((text) => /\d/.test(text))
      .map((text) => (/^\d/.test(text) ? parseInt(text) : 0));
  const hasScore = (key: Ability): boolean => numbersOf(key).some((n) => n >= SURELY_A_SCORE);

  const unsaid = ABILITIES.filter((key) => !isHeaded(key, /mod|score/i));
  // In a small party everybody may be weak in one ability, so a column follows its neighbours.
  const follows = (key: Ability): boolean =>
    unsaid.some(hasScore) && numbersOf(key).every((n) => n >= LOWEST_SCORE);
  return ABILITIES.filter((key) =>
    unsaid.includes(key) ? hasScore(key) || follows(key) : isHeaded(key, /score/i),
  );
}

/** What the row leaves out stays as it is on the `known` sheet. */
function readCharacter(cells: Cells, scored: readonly Ability[], known?: Sheet): ImportedCharacter {
  const numberIn = (field: Field, text = cellText(cells[field])): number | undefined => {
    if (/^[-–—]?$/.test(text)) return undefined;
    // No figure of a character's is a fraction: `4/4` must not come to 1.
    const number = /[/⁄]/.test(text) ? null : readNumber(text.trim(), '.');
    if (number !== null && Number.isInteger(number)) return number;
    return refuse(
      `${LABELS[field] ?? field.toUpperCase()} is ${quoted(cells[field])}. Write a whole number.`,
    );
  };
  const modifierOf = (key: Ability): number | undefined => {
    const number = numberIn(key, cellText(cells[key]).replace(/ ?\([+−-]?\d+\)$/, ''));
    if (number === undefined) return undefined;
    return scored.includes(key) ? abilityModifier(number) : number;
  };
  const level = numberIn('level') ?? known?.level;
  const kept = known?.abilities ? bonusesFrom(known.abilities, level ?? known.level) : known?.bonus;
  const bonuses = SKILL_IDS.map((skill) => {
    const modifier = modifierOf(SKILLS[skill].ability);
    const own = skill === SKILLS[skill].ability ? modifier : numberIn(skill);
    const passive = skill === 'perception' ? numberIn('passivePerception') : undefined;
    // A bare modifier knows nothing of proficiency, so it gives way to a bonus that is known.
    const unsaid = kept?.[skill] ?? modifier ?? 0;
    return [skill, own ?? (passive ? passive - PASSIVE : unsaid)] as const;
  });
  const sameBonuses = bonuses.every(([skill, bonus]) => bonus === kept?.[skill]);

  // Character sheets write hit points as `24/31`, Hit Dice as `3/4d10` and exhaustion as `2/6`.
  const withoutMost = (field: Field): string =>
    cellText(cells[field]).replace(/^(\d+) ?\/ ?\d+/, '$1');
  const [hp = '', outOf = ''] = cellText(cells.hp).split('/');
  const [dice = '', sides = ''] = withoutMost('hitDice').split(/d/i);
  return checkedCharacter({
    name: cellText(cells.name),
    level,
    // Hit points alone may be those of a wounded character, so they never lower a maximum.
    maxHp:
      numberIn('maxHp') ??
      numberIn('hp', outOf) ??
      (known ? Math.max(known.maxHp, numberIn('hp', hp) ?? 0) : numberIn('hp', hp)),
    hp: numberIn('hp', hp),
    hitDie:
      numberIn('hitDie', cellText(cells.hitDie).replace(/^\d*d/i, '')) ??
      numberIn('hitDice', sides) ??
      known?.hitDie,
    hitDice: numberIn('hitDice', dice),
    exhaustion: numberIn('exhaustion', withoutMost('exhaustion')),
    utensils: cellText(cells.utensils)
      ? at('Utensils', () => readYesOrNo(cells.utensils))
      : known?.utensils,
    bonus: Object.fromEntries(bonuses),
    ...(sameBonuses && known?.abilities && { abilities: known.abilities }),
  });
}
