import { expect, it } from 'vitest';
import { placeLabels } from './labels';

const label = (x, y) => ({ at: [x, y], width: 120, height: 20 });
const placed = (labels, ...lines) => placeLabels(labels, lines, 900).map(({ at }) => at);

it('puts a name above a level leg, beside an upright one, and aslant of a sloping one', () => {
  expect(
    placed(
      [label(400, 200)],
      [
        [200, 200],
        [600, 200],
      ],
    ),
  ).toEqual([[400, 180]]);
  expect(
    placed(
      [label(400, 200)],
      [
        [400, 0],
        [400, 400],
      ],
    ),
  ).toEqual([[480, 200]]);
  expect(
    placed(
      [label(400, 200)],
      [
        [200, 150],
        [600, 250],
      ],
    ),
  ).toEqual([[480, 180]]);
});

it('keeps names inside the picture and off each other', () => {
  expect(placed([label(0, 200), label(0, 200), label(0, 200)])).toEqual([
    [80, 180],
    [80, 220],
  ]);
});
