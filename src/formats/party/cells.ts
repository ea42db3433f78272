import { ABILITIES, abilityModifier, SKILL_IDS, SKILLS, type Ability } from '../../party/sheet';
import { refuse } from '../../refusal';
import {
  at,
  entriesOf,
  findHeader,
  namesTotal,
  readYesOrNo,
  type Entry,
  type Headed,
} from '../sheet/columns';
import { cellText, quoted, type Grid } from '../sheet/grid';
import { readNumber } from '../sheet/numbers';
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
  maxHp: ['maxhp', 'hpmax', 'maximumhp', 'maxhitpoints', 'maximumhitpoints', 'hitpointmaximum'],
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
type Cells = Entry<Field>['cells'];

/** No party has a modifier this high, and every party has a score that is. */
const SURELY_A_SCORE = 8;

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
  const entries = entriesOf(sheet).filter(({ cells }) => !namesTotal(cells.name));
  if (entries.length === 0) refuse(`There is nobody under the headings in row ${header.number}.`);
  refuseLargeParty(entries);

  const scored = ABILITIES.filter((key) =>
    entries.some(
      ({ cells }) =>
        /^\d/.test(cellText(cells[key])) && parseInt(cellText(cells[key])) >= SURELY_A_SCORE,
    ),
  );
  const party = entries.map(({ number, cells }) =>
    at(`Row ${number}`, () => readCharacter(cells, scored)),
  );

  const warnings = entries
    .filter(({ cells }) => Object.values(cells).filter((cell) => cell !== '').length === 1)
    .map(({ number }) => `Row ${number} has only a name.`);
  const unread = header.cells.filter(
    (cell, column) => cell !== '' && !Object.values(columns).includes(column),
  );
  if (unread.length > 0) warnings.push(`Columns left out: ${unread.map(quoted).join(', ')}.`);
  if (!('maxHp' in columns || 'hp' in columns))
    warnings.push('There is no Max HP column, so 10 is assumed.');
  return { party, warnings };
}

function readCharacter(cells: Cells, scored: readonly Ability[]): ImportedCharacter {
  const numberIn = (field: Field, text = cellText(cells[field])): number | undefined => {
    if (/^[-–—]?$/.test(text)) return undefined;
    const number = readNumber(text.trim(), '.');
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
    return [skill, own ?? modifierOf(SKILLS[skill].ability)];
  });

  // Character sheets write hit points as `24/31`, and Hit Dice as `4d10`.
  const [hp = '', outOf = ''] = cellText(cells.hp).split('/');
  const [dice = '', sides = ''] = cellText(cells.hitDice).split(/d/i);
  return checkedCharacter({
    name: cellText(cells.name),
    level: numberIn('level'),
    maxHp: numberIn('maxHp') ?? numberIn('hp', outOf || hp),
    hp: numberIn('hp', hp),
    hitDie:
      numberIn('hitDie', cellText(cells.hitDie).replace(/^\d*d/i, '')) ??
      numberIn('hitDice', sides),
    hitDice: numberIn('hitDice', dice),
    exhaustion: numberIn('exhaustion'),
    utensils: at('Utensils', () => readYesOrNo(cells.utensils)),
    bonus: Object.fromEntries(bonuses),
  });
}
