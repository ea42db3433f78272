import { describe, expect, it } from 'vitest';
import { showing } from '../tables/testing/tables';
import { diceReach, parseDice, rollDice } from './expression';
import { rollDiceIn } from './prose';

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
    ['A purse of 1d6x10 gp', [3], 'A purse of 30 gp'],
    ['2d4 × 1,000 cp and 1d4*5 sp', [1, 2, 3], '3000 cp and 15 sp'],
    ['1d6 guards on their way to Room D4', [2], '2 guards on their way to Room D4'],
    ['Corridor D12 floods. See area d6, or D8.', [], 'Corridor D12 floods. See area d6, or D8.'],
    ['D6 wolves. Roll D4 more', [5, 2], '5 wolves. Roll 2 more'],
    ['狼1d4匹', [2], '狼2匹'],
    ['Road20, a d20s hoard, 999d6 rats', [], 'Road20, a d20s hoard, 999d6 rats'],
  ])('rolls the dice within “%s”', (text, faces, rolled) => {
    expect(rollDiceIn(text, showing(...faces))).toBe(rolled);
  });

  it.each([
    ['1d4 goblins', '1 goblin'],
    ['1d4 dire wolves and 1d6 Harpies.', '1 dire wolf and 1 Harpy.'],
    ['1d4 zombies (or 1d2 witches)', '1 zombie (or 1 witch)'],
    ['1d4 swarms of bats, 1d2 giant octopuses', '1 swarm of bats, 1 giant octopus'],
    ['1d4 goblins riding worgs', '1 goblin riding worgs'],
    ['1d4 flying snakes', '1 flying snake'],
    ['1d4 slaves, 1d4 horses, 1d4 spies', '1 slave, 1 horse, 1 spy'],
    ['1d4 lizardfolk with spears', '1 lizardfolk with spears'],
    ['1d4 lizardfolk carrying spears', '1 lizardfolk carrying spears'],
    ['1d2 cyclops, 1d2 succubus, 1d6 gp', '1 cyclops, 1 succubus, 1 gp'],
    ['1d4 goblins are asleep', '1 goblins are asleep'],
    ['1 ogre attacks.', '1 ogre attacks.'],
  ])('makes one of “%s” singular, where that is safe', (text, rolled) => {
    expect(rollDiceIn(text, () => 1)).toBe(rolled);
  });
});
