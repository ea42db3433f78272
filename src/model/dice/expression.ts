import { LIMITS } from '../../base/limits';
import { refuse } from '../../base/refusal';
import type { RollDie } from './die';

type Sign = 1 | -1;

interface Pool {
  sign: Sign;
  count: number;
  sides: number;
  kept: number;
  keeps: 'highest' | 'lowest';
}

/** Dice as typed, such as `2d20kh1 + 5`: some pools of like dice, and a number to add. */
export interface Dice {
  pools: Pool[];
  modifier: number;
}

export const POOL = String.raw`(\d*)d(\d+|%)(?:k([hl]?)(\d*))?`;
const TERM = String.raw`(?:${POOL}|(\d+))`;
const SIGNS = String.raw`(?: ?[+\-−]){1,2} ?`;
export const MORE_TERMS = `(?:${SIGNS}${TERM}){0,9}`;
const WHOLE = new RegExp(`^(?:${SIGNS})?${TERM}(?:${SIGNS}${TERM})*$`, 'i');
const SIGNED_TERM = new RegExp(`(${SIGNS})?${TERM}`, 'gi');
/** The dice that the text spells, or a sentence saying why it spells none. */
function read(typed: string): Dice | string {
  if (typed.length > LIMITS.diceLength)
    return `Dice can be written in at most ${LIMITS.diceLength} characters.`;
  const text = typed.trim().replace(/\s+/g, ' ');
  if (!WHOLE.test(text)) return `Write dice like d20, 2d6 + 1 or d%, not “${text}”.`;

  const dice: Dice = { pools: [], modifier: 0 };
  for (const [, signs = '', count, sides, end, kept, number] of text.matchAll(SIGNED_TERM)) {
    const sign = signs.replace(/[^-−]/g, '').length === 1 ? -1 : 1;
    if (number !== undefined) {
      if (Number(number) > LIMITS.diceModifier)
        return `A number added to dice can be at most ${LIMITS.diceModifier}.`;
      dice.modifier += sign * Number(number);
      continue;
    }
    dice.pools.push({
      sign,
      count: Number(count || 1),
      sides: sides === '%' || sides === '00' ? 100 : Number(sides),
      kept: Number((kept ?? count) || 1),
      keeps: end?.toLowerCase() === 'l' ? 'lowest' : 'highest',
    });
  }
  return poolsFault(dice.pools) ?? dice;
}

function poolsFault(pools: readonly Pool[]): string | null {
  if (sum(pools.map((pool) => pool.count)) > LIMITS.dicePerRoll)
    return `One roll can have at most ${LIMITS.dicePerRoll} dice.`;
  for (const { count, sides, kept } of pools) {
    if (count < 1) return 'Roll at least one die.';
    if (sides < 1 || sides > LIMITS.dieSides) return `A die has 1 to ${LIMITS.dieSides} sides.`;
    if (kept < 1 || kept > count) return `Keep 1 to ${count} of the dice, not ${kept}.`;
  }
  return null;
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

/** Why the text cannot be rolled, or null if it can. */
export function diceFault(text: string): string | null {
  const dice = read(text);
  return typeof dice === 'string' ? dice : null;
}

export function parseDice(text: string): Dice {
  const dice = read(text);
  return typeof dice === 'string' ? refuse(dice) : dice;
}

export function rollDice({ pools, modifier }: Dice, roll: RollDie): number {
  const totals = pools.map(({ sign, count, sides, kept, keeps }) => {
    const faces = Array.from({ length: count }, () => roll(sides)).sort((a, b) => a - b);
    return sign * sum(keeps === 'lowest' ? faces.slice(0, kept) : faces.slice(-kept));
  });
  return sum(totals) + modifier;
}

/** The least and the greatest total. Every total between them can come up too. */
export function diceReach({ pools, modifier }: Dice): { min: number; max: number } {
  const ends = pools.map(({ sign, sides, kept }) => [sign * kept, sign * kept * sides]);
  return {
    min: sum(ends.map((pair) => Math.min(...pair))) + modifier,
    max: sum(ends.map((pair) => Math.max(...pair))) + modifier,
  };
}
