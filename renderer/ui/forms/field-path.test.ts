import { expect, it } from 'vitest';
import { fieldFor } from './field-path';

it.each([
  ['legs.2.name', 'legs.2.name'],
  ['character.name', 'name'],
  ['legs.21.miles', 'legs'],
  ['nickname', undefined],
  ['', undefined],
])('shows a refusal of "%s" at %s', (path, field) => {
  expect(fieldFor(path, ['name', 'legs', 'legs.2.name', 'legs.2.miles'])).toBe(field);
});
