import { describe, expect, it } from 'vitest';
import { showing } from '../encounters/testing/tables';
import { diceReach, parseDice, rollDice, rollDiceIn } from './expression';

describe('dice as typed', () => {
  it.each([
    ['d20', [7], 7, 1, 20],
    ['1D20', [7], 7, 1, 20],
    ['d%', [100], 100, 1, 100],
    ['1d12 + 1d8', [12, 3], 15, 2, 20],
    ['1d20+-5', [7], 2, -4, 15],
    ['1d20 - -5', [7], 12, 6, 25],
    ['2d20kh1 + 5', [4, 17], 22, 6, 25],
    ['2d20KL', [4, 17], 4, 1, 20],
    ['4d6k3', [1, 6, 2, 5], 13, 3, 18],
    [' 10 −  1d4 ', [3], 7, 6, 9],
  ])('rolls %s', (text, faces, total, min, max) => {
    expect(rollDice(parseDice(text), showing(...faces))).toBe(total);
    expect(diceReach(parseDice(text))).toEqual({ min, max });
  });

  it.each([
    ['', /Write dice like/],
    ['2d', /Write dice like/],
    ['1d6 2', /Write dice like/],
    ['0d6', /at least one/],
    ['d0', /1 to 1000 sides/],
    ['d1001', /1 to 1000 sides/],
    ['60d6+41d6', /at most 100 dice/],
    ['2d20kh3', /Keep 1 to 2/],
    ['d6+99999999', /at most 10000/],
    ['1+'.repeat(60) + '1', /at most 100 characters/],
  ])('refuses %s', (text, message) => {
    expect(() => parseDice(text)).toThrow(message);
  });

  it.each([
    ['2d4 wolves and d6+1 crows.', [1, 4, 6], '5 wolves and 7 crows.'],
    ['A purse of 1d6x10 gp', [3], 'A purse of 3x10 gp'],
    ['狼1d4匹', [2], '狼2匹'],
    ['Road20, a d20s hoard, 999d6 rats', [], 'Road20, a d20s hoard, 999d6 rats'],
  ])('rolls the dice within “%s”', (text, faces, rolled) => {
    expect(rollDiceIn(text, showing(...faces))).toBe(rolled);
  });
});
