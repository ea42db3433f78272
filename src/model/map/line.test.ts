import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { cutAt, lengthOf, onMap, pointAlong } from './line';
import { milesOf, scaleBarMiles, scaleFrom } from './scale';

const ELBOW = [
  [0, 0],
  [30, 40],
  [30, 90],
];
const level = (length) => [
  [0, 0],
  [length, 0],
];

describe('a line', () => {
  it('is measured and followed round its bends', () => {
    expect(lengthOf(ELBOW)).toBe(100);
    expect([0, 0.25, 0.5, 0.8, 1].map((share) => pointAlong(ELBOW, share))).toEqual([
      [0, 0],
      [15, 20],
      [30, 40],
      [30, 70],
      [30, 90],
    ]);
  });

  it('is cut into two that meet and add up, even where points repeat', () => {
    const points = fc.array(fc.tuple(fc.nat(4), fc.nat(4)), { minLength: 2 });
    const cuts = fc.property(points, fc.nat(100), (line, percent) => {
      const [before, after] = cutAt(line, percent / 100);
      expect([before[0], before.at(-1), after.at(-1)]).toEqual([line[0], after[0], line.at(-1)]);
      expect(lengthOf(before)).toBeCloseTo((lengthOf(line) * percent) / 100);
      expect(lengthOf(before) + lengthOf(after)).toBeCloseTo(lengthOf(line));
    });
    fc.assert(cuts, { seed: 1, numRuns: 300 });
  });

  it('keeps to whole pixels of the map', () => {
    expect(onMap({ width: 80, height: 60 }, [-3, 70])).toEqual([0, 60]);
    expect(onMap({ width: 80, height: 60 }, [70.4, 1.5])).toEqual([70, 2]);
  });
});

describe('a scale', () => {
  it('comes from two points and their distance', () => {
    expect(scaleFrom(ELBOW.slice(0, 2), 10)).toBe(0.2);
  });

  it.each([
    [[[0, 0]], 10, 'Mark two points'],
    [level(9), 10, 'too close'],
    ...[undefined, NaN, 0, -1, 1e9].map((miles) => [level(50), miles, 'Miles must be a number']),
  ])('is refused for %j at %s miles', (ends, miles, why) => {
    expect(() => scaleFrom(ends, miles)).toThrow(why);
  });

  it('gives whole miles from 10, tenths below, and never none', () => {
    expect([4030, 996, 234, 1].map((pixels) => milesOf(level(pixels), 0.01))).toEqual([
      40, 10, 2.3, 0.1,
    ]);
  });

  it('has a bar of a round length', () => {
    expect([0.03, 0.7, 1, 19.9, 20, 999].map(scaleBarMiles)).toEqual([0.02, 0.5, 1, 10, 20, 500]);
  });
});
