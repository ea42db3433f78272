import { expect, it } from 'vitest';
import { differenceTyped } from './difference';

it.each([
  ['12', -8],
  ['0', -20],
  ['-7', -7],
  ['−7', -7],
  ['–7', -7],
  ['－７', -7],
  [' +3', 3],
  ['＋３', 3],
  ['', 0],
])('reads "%s" from 20 as %i', (text, difference) => {
  expect(differenceTyped(text, 20, 30, 'hp')).toBe(difference);
});

it.each(['31', '2.5', 'half'])('refuses "%s"', (text) => {
  expect(() => differenceTyped(text, 20, 30, 'hp')).toThrow('Enter 0 to 30');
});
