import { refuse } from '../../base/refusal';
import {
  ABILITIES,
  abilityModifier,
  SKILL_IDS,
  SKILLS,
  type Ability,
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
import { cellText, quoted, type Grid } from '../sheet/grid';
import { readNumber } from '../sheet/numbers';
import { at } from '../source/place';
import {
  checkedCharacter,
  LABELS,
  refuseLargeParty,
  type ImportedCharacter,
  type PartyPreview,
} from './character';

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
  survival: ['survival'],
  nature: ['nature'],
  history: ['history'],
  stealth: ['stealth'],
  perception: ['perception'],
  passivePerception: ['passiveperception', 'perceptionpassive'],
  persuasion: ['persuasion'],
  intimidation: ['intimidation'],
  animalHandling: ['animalhandling'],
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

export function partyFromCells(sheet: Headed<Field>): PartyPreview {
  const { header, columns } = sheet;
  if (columns.name === undefined) refuse(`Row ${header.number}: there is no Name heading.`);
  const rows = headedRows(sheet).filter(({ cells }) => !namesTotal(cells.name));
  if (rows.length === 0) refuse(`There is nobody under the headings in row ${header.number}.`);
  refuseLargeParty(rows);

  const scored = scoredAbilities(sheet, rows);
  const party = rows.map(({ number, cells }) =>
    at(`Row ${number}`, () => readCharacter(cells, scored)),
  );

  const warnings = rows
    .filter(({ cells }) => hasOneCell(cells))
    .map(({ number }) => `Row ${number} has only a name.`);
  warnings.push(...columnsLeftOut(header, columns));
  if (!('maxHp' in columns || 'hp' in columns))
    warnings.push('There is no Max HP column, so 10 is assumed.');
  return { party, warnings };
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

function readCharacter(cells: Cells, scored: readonly Ability[]): ImportedCharacter {
  const numberIn = (field: Field, text = cellText(cells[field])): number | undefined => {
    if (/^[-–—]?$/.test(text)) return undefined;
    // No figure of a character's is a fraction: `4/4` must not come to 1.
    const number = /[/⁄]/.test(text) ? null : readNumber(text.trim(), '.');
    if (number !== null && Number.isInteger(number)) return number;
    return refuse(
      `${LABELS[field] ?? field.toUpperCase()} is ${quoted(cells[field])}. Write a whole number.`,
    );
  };
  const modifierOf = (key: Ability): number => {
    const number = numberIn(key, cellText(cells[key]).replace(/ ?\([+−-]?\d+\)$/, ''));
    if (number === undefined) return 0;
    return scored.includes(key) ? abilityModifier(number) : number;
  };
  const bonuses = SKILL_IDS.map((skill) => {
    const own = skill === SKILLS[skill].ability ? undefined : numberIn(skill);
    const passive = skill === 'perception' ? numberIn('passivePerception') : undefined;
    return [skill, own ?? (passive ? passive - PASSIVE : modifierOf(SKILLS[skill].ability))];
  });

  // Character sheets write hit points as `24/31`, Hit Dice as `3/4d10` and exhaustion as `2/6`.
  const withoutMost = (field: Field): string =>
    cellText(cells[field]).replace(/^(\d+) ?\/ ?\d+/, '$1');
  const [hp = '', outOf = ''] = cellText(cells.hp).split('/');
  const [dice = '', sides = ''] = withoutMost('hitDice').split(/d/i);
  return checkedCharacter({
    name: cellText(cells.name),
    level: numberIn('level'),
    maxHp: numberIn('maxHp') ?? numberIn('hp', outOf || hp),
    hp: numberIn('hp', hp),
    hitDie:
      numberIn('hitDie', cellText(cells.hitDie).replace(/^\d*d/i, '')) ??
      numberIn('hitDice', sides),
    hitDice: numberIn('hitDice', dice),
    exhaustion: numberIn('exhaustion', withoutMost('exhaustion')),
    utensils: at('Utensils', () => readYesOrNo(cells.utensils)),
    bonus: Object.fromEntries(bonuses),
  });
}
