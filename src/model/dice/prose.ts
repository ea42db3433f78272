import type { RollDie } from './die';
import { diceFault, MORE_TERMS, parseDice, POOL, rollDice } from './expression';
import { singular } from './singular';

const TIMES = String.raw` ?[x×*] ?(?<times>\d{1,3}(?:,\d{3})|\d{1,6})(?![d\d]|[.,]\d)`;
const IN_PROSE = new RegExp(
  String.raw`(?<![\p{Script=Latin}\d])(?:(?<pool>${POOL})${TIMES}|${POOL}${MORE_TERMS}(?![a-wyz\d]|x[a-z]|[.,]\d))`,
  'giu',
);

const LABEL = /\b(?:room|area|hex|cell|door|gate|level|location|map|square|sector|site|zone)s? $/i;
const PROPER_NOUN = /\b(?!Roll|And|With|Plus|For|Take|Lose|Gain|Find|After)\p{Lu}\p{L}+ $/u;

interface Found {
  written: string;
  index: number;
  /** The dice alone, and what their total is multiplied by. */
  dice: string;
  times: number;
}

/** `Room D4` is a place on a map. `D4 wolves` and `Roll D4` are dice. */
function isPlace(text: string, { written, index }: Found): boolean {
  if (!/^d\d+$/i.test(written)) return false;
  const before = text.slice(Math.max(0, index - 30), index);
  if (LABEL.test(before)) return true;
  if (!written.startsWith('D') || /^(?:roll )?$|\($/i.test(before)) return false;
  return PROPER_NOUN.test(before) || !/^ \p{L}/u.test(text.slice(index + written.length));
}

/** The dice in a sentence that can be rolled, in order. */
export function findDice(text: string): Found[] {
  return [...text.matchAll(IN_PROSE)]
    .map(({ 0: written, index, groups }) => ({
      written,
      index,
      dice: groups?.pool ?? written,
      times: Number(groups?.times?.replace(',', '') ?? 1),
    }))
    .filter((found) => diceFault(found.dice) === null && !isPlace(text, found));
}

/** Turns `2d4 wolves` into `5 wolves`. Dice past the limits stay as they were written. */
export function rollDiceIn(text: string, roll: RollDie): string {
  const found = findDice(text);
  const rolled = found.map(({ written, index, dice, times }, at) => {
    const after = text.slice(index + written.length, found[at + 1]?.index);
    const total = rollDice(parseDice(dice), roll) * times;
    return total + (total === 1 ? singular(after) : after);
  });
  return text.slice(0, found[0]?.index) + rolled.join('');
}
