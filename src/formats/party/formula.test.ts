import { expect, it } from 'vitest';
import { formulaValue } from './formula';

it.each([
  ['2*-1', -2, []],
  ['2 * +3', 6, []],
  ['1 - 2 * -@prof', 5, []],
  ['2 - -1', 3, []],
  ['+2 + -1', 1, []],
  ['1 + 2*', 1, ['2*']],
  ['4/-2', 0, ['4/-2']],
  ['1 + 2*(1+3+1)', 1, ['2*(1+3+1)']],
])('reads the bonus %s', (formula, value, uncounted) => {
  expect(formulaValue(formula, { items: [] } as never, 1)).toEqual({ value, uncounted });
});
