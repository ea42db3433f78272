import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { seededDice } from './seeded';

const SAMPLES = 8000;

/** Pearson's statistic for counts that should be even. */
function chiSquared(values, cells) {
  const counts = Array(cells).fill(0);
  for (const value of values) counts[value]++;
  const expected = values.length / cells;
  return counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
}

const d20 = (key, attempt = 0, die = 0, seed = 'seed') => seededDice(seed, key, attempt, die)(20);
const over = (value) => Array.from({ length: SAMPLES }, (_, day) => value(`1/${day}/guide/1`, day));

describe('the campaign’s dice', () => {
  it('are the documented hash, so that anybody can check them', () => {
    const digest = createHash('sha256').update('["seed","1/1/guide/1",2,3]').digest();
    expect(d20('1/1/guide/1', 2, 3)).toBe((digest.readUIntBE(0, 6) % 20) + 1);
  });

  it('give the same faces from any die on', () => {
    const roll = seededDice('seed', 'key', 0);
    expect([roll(20), roll(20), roll(20)]).toEqual([0, 1, 2].map((die) => d20('key', 0, die)));
  });

  // The bounds are those that a fair die passes 999 times in 1,000.
  it('show every face as often', () => {
    expect(
      chiSquared(
        over((key) => d20(key) - 1),
        20,
      ),
    ).toBeLessThan(43.8);
  });

  it.each([
    ['its reroll', (key) => d20(key, 1)],
    ['the next die', (key) => d20(key, 0, 1)],
    ['the next day', (_, day) => d20(`1/${day + 1}/guide/1`)],
    ['another campaign', (key) => d20(key, 0, 0, 'seee')],
  ])('tell nothing of %s', (_, other) => {
    expect(
      chiSquared(
        over((key, day) => (d20(key) - 1) * 20 + other(key, day) - 1),
        400,
      ),
    ).toBeLessThan(492);
  });
});
