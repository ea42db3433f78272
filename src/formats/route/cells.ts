import { dcField } from '../../base/fields';
import type { DecimalMark } from '../../base/numbers';
import { refuse } from '../../base/refusal';
import { countriesIn } from '../../model/route/country';
import { LANDS, TERRAINS, WAYS, type Leg } from '../../model/route/leg';
import { cellKey, cellText, quoted, type Cell } from '../sheet/grid';
import { readNumber } from '../sheet/numbers';

const NUMBER = /[+−-]?[.,]?[\d¼½¾](?:[\d.,'’ /¼½¾]*[\d¼½¾])?(?:e[+-]?\d+)?/i;

/** The lands answer to the difficulty of their surroundings too, in the same order. */
const SURROUNDINGS = ['easy', 'moderate', 'hard', 'severe', 'daunting'];

const OTHER_WAY_NAMES: Record<NonNullable<Leg['way']>, string[]> = {
  foot: ['foot', 'walk', 'walking'],
  mounted: ['horse', 'horseback', 'onhorseback', 'riding'],
  flying: ['fly', 'flight'],
  downstream: ['downstream', 'downriver'],
  upstream: ['upstream', 'upriver'],
};

/** Parts a cell such as `hard (x2)` or `120 mi` into its number and its words, units aside. */
function split(cell: Cell, mark: DecimalMark, units: RegExp): { number?: number; words: string } {
  if (typeof cell === 'number') return { number: readNumber(cell, mark) ?? undefined, words: '' };
  const text = cellText(cell);
  const digits = NUMBER.exec(text)?.[0];
  const number = digits === undefined ? null : readNumber(digits, mark);
  const rest = number === null ? text : text.replace(NUMBER, ' ');
  return {
    number: number ?? undefined,
    words: cellKey(rest.replace(/[()]/g, ' ').replace(units, '')),
  };
}

function refuseCell(heading: string, cell: Cell, wanted: string): never {
  return refuse(`${heading} is ${cell === '' ? 'empty' : quoted(cell)}. Write ${wanted}.`);
}

function namesOf(choices: readonly { name: string }[]): string {
  return choices.map(({ name }) => `“${name}”`).join(', ');
}

export function readMiles(cell: Cell, mark: DecimalMark): number {
  if (cell instanceof Date)
    refuse('The spreadsheet has turned Miles into a date. Type it again as a number.');
  const { number, words } = split(cell, mark, /\b(miles?|mi)\b/i);
  return number !== undefined && words === ''
    ? number
    : refuseCell('Miles', cell, 'a number of miles');
}

export function readTerrain(cell: Cell, mark: DecimalMark): number {
  const { number, words } = split(cell, mark, /\b(x|terrain)\b/gi);
  const named = TERRAINS.find(({ name }) => cellKey(name) === words)?.factor;
  const factor = words === '' || named ? (number ?? named) : undefined;
  return factor ?? refuseCell('Terrain', cell, `${namesOf(TERRAINS)} or a factor such as 1.5`);
}

export function readWay(cell: Cell, mark: DecimalMark): Pick<Leg, 'speed' | 'way'> {
  const { number, words } = split(cell, mark, /\b(miles?|mi|mpd|a|per|day|at)\b/gi);
  const way = WAYS.find(({ id, name }) => [cellKey(name), ...OTHER_WAY_NAMES[id]].includes(words));
  if (way) return { way: way.id, speed: number ?? way.speed };
  if (words === '' && number !== undefined) return { speed: number };
  return refuseCell('Way', cell, `${namesOf(WAYS)} or the miles a day`);
}

export function readLand(cell: Cell, mark: DecimalMark): number {
  const { number, words } = split(cell, mark, /\bdc\b|lands?\b/gi);
  const named = LANDS.find(({ name }, index) => [name, SURROUNDINGS[index]].includes(words))?.dc;
  const dc = words === '' || named ? (number ?? named) : undefined;
  const isDc = dc !== undefined && dcField.safeParse(dc).success;
  return isDc ? dc : refuseCell('Land', cell, `${namesOf(LANDS)} or a DC such as 15`);
}

/** The first country that the cell names, with a warning if it names more. */
export function readCountry(
  cell: Cell | undefined,
  warn: (warning: string) => void,
): Leg['country'] {
  const [country, other] = countriesIn(cellText(cell));
  if (other) warn(`${quoted(cell)} names several countries, and is read as ${country}.`);
  return country;
}
