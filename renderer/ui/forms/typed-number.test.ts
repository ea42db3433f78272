import { expect, it } from 'vitest';
import { typedNumber } from './typed-number';

it.each([
  [' 12 ', 12],
  ['+3', 3],
  ['−2', -2],
  ['1,5', 1.5],
  ['１４', 14],
  ['', undefined],
  ['1,500', NaN],
  ['0x10', NaN],
  ['ten', NaN],
])('reads "%s" as %s', (text, number) => {
  expect(typedNumber(text)).toBe(number);
});
