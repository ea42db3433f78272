import { describe, expect, it } from 'vitest';
import { hexIn, hexNumber } from './hex';
import { asRuns, hexesIn, withRuns } from './layer';
import { layoutFrom, layoutOf } from './layout';
import { lineUp } from './line-up';

const MAP = { hash: 'a'.repeat(64), width: 4000, height: 3000 };

describe.each([true, false])('lining up with a stretched print (flat: %s)', (flat) => {
  it.each(['odd', 'even'])('puts every hex on its own, from four shaky clicks (%s)', (shifted) => {
    const printed = layoutFrom({ flat, shifted }, [-20, 13], [40, 41.5]);
    const clicks = [
      [3, 4],
      [4, 4],
      [8, 9],
      [40, 35],
    ].map((hex, at) => printed.centre(hex).map((part) => part + (at % 2 ? 1 : -1)));
    const lining = lineUp(MAP, clicks, { first: 1, shifted, numbered: [3, 4] });
    expect(lining.flat).toBe(flat);
    for (const hex of [
      [1, 1],
      [20, 7],
      [50, 40],
    ]) {
      expect(printed.hexAt(printed.centre(hex))).toEqual(hex);
      const [[x, y], [toX, toY]] = [layoutOf(lining).centre(hex), printed.centre(hex)];
      expect(Math.hypot(x - toX, y - toY)).toBeLessThan(5);
    }
  });
});

it('refuses hexes so small that the grid would pass its limit', () => {
  expect(() =>
    lineUp(
      MAP,
      [
        [5, 5],
        [13, 5],
      ],
      { first: 1, shifted: 'odd' },
    ),
  ).toThrow('at most 300');
});

it.each(['0304', '304', '03.04', '3,4', 'Hex 0304', '(3, 4)', '003004', '3-4'])(
  'reads %s',
  (text) => {
    expect(hexIn(text)).toEqual([3, 4]);
  },
);

it('writes numbers that it reads back, and keeps strokes in a layer', () => {
  const hexes = [
    [0, 0],
    [104, 7],
    [105, 7],
    [9, 250],
  ];
  expect(hexes.map((hex) => hexIn(hexNumber(hex)))).toEqual(hexes);
  expect(hexesIn(withRuns([], asRuns(hexes), 3), 3)).toEqual(hexes);
});
