import { expect, it } from 'vitest';
import { legEdges, placeOf } from './trail';

it('leaves a short leg room beside a long one', () => {
  const [, first, last] = legEdges([1, 999]);
  expect(first).toBeGreaterThan(0.2);
  expect(last).toBeCloseTo(1);
});

it('puts a party on a boundary at the start of the later leg, past any leg of no length', () => {
  expect(placeOf([10, 0, 30], 10)).toBe(legEdges([10, 0, 30])[2]);
});

it('runs from one end of the picture to the other', () => {
  expect([0, 20, 40].map((miles) => placeOf([20, 20], miles))).toEqual([0, 0.5, 1]);
});
