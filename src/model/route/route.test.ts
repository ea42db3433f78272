import { expect, it } from 'vitest';
import { legSchema } from './leg';
import { reversed, reversedName } from './route';

it('gives upstream at 8 miles a day back when reversed twice', () => {
  const river = legSchema.parse({ name: 'River', miles: 40, dc: 10, way: 'upstream', speed: 8 });
  const [back] = reversed([river]);
  expect(back).toMatchObject({ way: 'downstream', speed: 20 });
  expect(reversed([legSchema.parse(back)])).toEqual([river]);
});

it('names the way back, and gives the name back in turn', () => {
  expect(reversedName('To Highmoor')).toBe('To Highmoor, the way back');
  expect(reversedName('To Highmoor, the way back')).toBe('To Highmoor');
  expect(reversedName('')).toBe('');
});
