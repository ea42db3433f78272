import { expect, it } from 'vitest';
import { LIMITS } from '../../base/limits';
import { rulebookText } from '../../model/rulebook/file';
import { inspect } from '../inspect';
import { EXAMPLES } from './examples';
import { readRulebook } from './read';

const file = (fields) =>
  JSON.stringify({ waylog: 'house-rules', name: 'Ours', rules: 'daily', ...fields });
const role = (fields) => ({
  roles: [{ name: 'Seer', when: 'camp', skills: ['arcana'], outcomes: [{}], ...fields }],
});

it.each(EXAMPLES)('reads back the example $rulebook.name as it was saved', ({ rulebook }) => {
  expect(readRulebook(rulebookText(rulebook))).toEqual(rulebook);
});

it('is inspected as house rules', async () => {
  expect(await inspect(file({ off: ['sleep'] }))).toEqual({
    kind: 'house-rules',
    name: 'Ours',
    rules: 'daily',
    off: ['sleep'],
  });
});

it.each([
  [`My rules\n${file()}`, 'other text before its JSON'],
  [file().replace(/"([^"]*)"/g, '“$1”'), 'quotation marks'],
  [file().replaceAll('"', "'"), 'quotation marks'],
  [file({ waylog: 'House Rules' }), '"waylog": "house-rules"'],
  [`[${file()}]`, 'one object'],
])('is not taken for a table when it is badly typed: %s', async (text, message) => {
  await expect(inspect(text)).rejects.toThrow(message);
});

it('keeps a role’s id when the role is renamed', () => {
  const { id } = readRulebook(file(role({}))).roles[0];
  expect(readRulebook(file(role({ id, name: 'Augur' }))).roles[0].id).toBe(id);
});

it.each([
  [{ colour: 'red' }, 'no field called “colour”'],
  [{ rules: 'chess' }, 'rules: There are no rules called “chess”'],
  [{ settings: { fog: true } }, 'settings: There is no field called “fog”'],
  [{ numbers: { badMargin: 3 } }, 'numbers.badMargin: These rules have no number'],
  [{ numbers: { constructor: 3 } }, 'numbers.constructor: These rules have no number'],
  [{ numbers: { stretchMiles: 0 } }, 'numbers.stretchMiles: Enter a whole number from 1 to 200'],
  [{ numbers: { stretchMiles: 1.5 } }, 'numbers.stretchMiles: Enter a whole number'],
  [{ skills: { guide: ['juggling'] } }, 'skills.guide.0: There is no skill called “juggling”'],
  [{ skills: { guide: ['Animal Handling'] } }, 'Write “animalHandling”'],
  [{ settings: { edition: 2024 } }, 'in quotation marks'],
  [{ skills: { cook: ['nature'] } }, 'skills.cook: These rules have no role'],
  [{ rules: 'long', off: ['sleep'] }, 'off.0: These rules have no part called “sleep”'],
  [role({ when: 'round' }), 'roles.0.when: These rules have no moment'],
  [role({ outcomes: [{ effects: [{ miles: 2 }] }] }), 'roles.0.outcomes.0.effects.0.miles: '],
  [role({ outcomes: [{ effects: [{ gold: 2 }] }] }), 'no field called “gold”'],
  [{ name: 'x'.repeat(LIMITS.rulebookFileBytes) }, 'at most 256 KB'],
])('refuses a bad one by the field’s name: %#', (fields, message) => {
  expect(() => readRulebook(file(fields))).toThrow(message);
});
