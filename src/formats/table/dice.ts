import { diceFault, diceReach, parseDice } from '../../model/dice/expression';
import { findDice } from '../../model/dice/prose';
import type { Range } from '../../model/tables/table';

const ONLY_DICE =
  /^(?:(?:roll|dice|die):? )?\(?(\d*d(?:\d+|%)(?:k[hl]?\d*)?(?: ?[+−-] ?(?:\d*d)?\d+){0,9})\)?(?: (?:roll|result))?:?$/i;

/** Whether a heading is dice and no more, be they such as can be rolled or not. */
export function isOnlyDice(text: string): boolean {
  return ONLY_DICE.test(text);
}

/** The dice named in a heading or a title, such as `d12 + d8` or `Roll (d%)`, spelt in full. */
export function diceIn(text: string): string | undefined {
  const written = ONLY_DICE.exec(text)?.[1] ?? BRACKETED.exec(text)?.[1] ?? findDice(text)[0]?.dice;
  return written
    ?.toLowerCase()
    .replace(/\bd/g, '1d')
    .replace(/d(%|00\b)/g, 'd100');
}

const BRACKETED = /\((?:roll )?(\d*d(?:\d+|%)(?: ?[+−-] ?(?:\d*d)?\d+){0,9})\)/i;

/** "Orchard (d8)" is called "Orchard". */
export function withoutDice(title: string): string {
  return title.replace(BRACKETED, '').trim();
}

function endsOf(ranges: readonly Range[]): number[] {
  return ranges.flatMap(({ from, to }) => [from, to]).filter(Number.isFinite);
}

/** The plainest dice that span the ranges: 2 to 12 is 2d6, and 1 to 20 is 1d20. */
export function diceFor(ranges: readonly Range[]): string {
  const ends = endsOf(ranges);
  const min = Math.min(...ends, ranges.some(({ from }) => from === -Infinity) ? 1 : Infinity);
  const max = Math.max(...ends, min);
  if (min <= 0) return `1d${max - min + 1} - ${1 - min}`;
  return min <= 4 && [4, 6, 8, 10, 12, 20].includes(max / min) ? `${min}d${max / min}` : `1d${max}`;
}

interface Fitted {
  formula: string;
  renumber?(end: number): number;
  note?: string;
}

/** The dice for the ranges, allowing for the ways in which people read dice other than by adding them. */
export function fitDice(named: string | undefined, ranges: readonly Range[]): Fitted {
  const formula = named || diceFor(ranges);
  const ends = endsOf(ranges);
  const [min, max] = [Math.min(...ends), Math.max(...ends)];

  const [, digits = '', face] = /^1d(([468])\2{1,2})$/.exec(formula) ?? [];
  const asDigits = new RegExp(`^[1-${face ?? 1}]{${digits.length}}$`);
  if (digits && ends.every((end) => asDigits.test(String(end)))) {
    const sides = Number(face) ** digits.length;
    const renumber = (end: number): number =>
      [...String(end)].reduce((sum, digit) => sum * Number(face) + Number(digit) - 1, 0) + 1;
    const note = `The d${digits} is read digit by digit, so its ${sides} results are numbered 1 to ${sides}, with the same odds.`;
    return { formula: `1d${sides}`, renumber, note };
  }
  if (min === 0 && formula === `1d${max + 1}`) return { formula: `${formula} - 1` };
  if (named) return { formula };
  const plain = /^1d\d+$/.test(formula) && min === 1 && ends.length === 2 * ranges.length;
  return {
    formula,
    note: plain ? undefined : `No dice are named, so ${formula} was chosen to fit the rows.`,
  };
}

/** The roll of the first line of a list of `count`, if the dice named have just so many results. */
export function firstOfList(named: string | undefined, count: number): number | undefined {
  if (!named || diceFault(named) !== null) return undefined;
  const { min, max } = diceReach(parseDice(named));
  return max - min + 1 === count ? min : undefined;
}
