import { expect, it } from 'vitest';
import { GREGORIAN } from '../../../src/model/calendar/presets';
import { lastLines, linesOf } from './lines';

const naming = {
  party: [
    { id: 'c1', name: 'Ash' },
    { id: 'c2', name: 'Bree' },
  ],
  reckoning: { calendar: GREGORIAN, shift: 0 },
};
const rolled = (key) => ({ type: 'Rolled', roll: { key } });
const tired = (who) => ({ type: 'ExhaustionChanged', who, by: 1, to: 1, cause: 'hunger' });

it('gathers the rolls that everybody makes, and then what came of them', () => {
  const [grid, alarm, ...others] = linesOf(
    [
      { n: 4, events: [rolled('1/1/hunger/c1'), tired('c1')] },
      { n: 5, events: [rolled('1/1/hunger/c2'), tired('c2')] },
    ],
    naming,
  );
  expect(grid.rolls.map(({ entry }) => entry)).toEqual([4, 5]);
  expect(alarm.text).toMatch(/^Ash.*\. Bree/);
  expect(others).toEqual([]);
});

it('says once what befell several at the same moment', () => {
  expect(linesOf([{ n: 4, events: [tired('c1'), tired('c2')] }], naming)).toMatchObject([
    { kind: 'alarm', text: 'Exhaustion rises to 1 for Ash and Bree (hunger).' },
  ]);
});

it('keeps one stretch’s rolls from the next, and marks only the latest action', () => {
  const lines = linesOf(
    [
      { n: 4, events: [rolled('1/1/rush/1/c1')] },
      { n: 6, events: [rolled('1/1/rush/2/c1')] },
    ],
    naming,
  );
  expect(lines.map(({ fresh }) => fresh)).toEqual([false, true]);
});

it('draws enough of the end to fill the rows, and never cuts into the latest action', () => {
  const roll = (n) => ({ n, events: [rolled(`1/1/guide/${n}`)] });
  const lines = linesOf([2, 4, 6, 8, 9, 10].map(roll), naming);
  expect([1, 4, 99].map((rows) => lastLines(lines, rows).length)).toEqual([3, 4, 6]);
});
