import { expect, it } from 'vitest';
import { typedNumber } from './typed-number';

it.each([
  [' 12 ', 12],
  ['+3', 3],
  ['−2', -2],
  ['1,5', 1.5],
  ['１４', 14],
  ['', undefined],
  ['1,500', 1500],
  ['1½', 1.5],
  ['2 1/4', 2.25],
  ['12.', 12],
  ['24/31', NaN],
  ['4/4', NaN],
  ['1,20,0', NaN],
  ['0x10', NaN],
  ['ten', NaN],
])('reads "%s" as %s', (text, number) => {
  expect(typedNumber(text)).toBe(number);
});
