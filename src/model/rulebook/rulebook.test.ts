import { expect, it } from 'vitest';
import { freeName } from './rulebook';

it('numbers a long name without cutting a character in half', () => {
  const name = `x${'🐉'.repeat(59)}`;
  expect(freeName(name, [{ name, rules: 'daily' }])).toBe(`x${'🐉'.repeat(57)} 2`);
});
