import { expect, it } from 'vitest';
import { attempt } from '../../../../src/base/refusal';
import { sheetSchema } from '../../../../src/model/party/sheet';
import { presetTraits, TRAIT_PRESETS } from '../../../../src/model/party/trait-presets';
import { blankTrait, draftsOf, traitsOf } from './trait-draft';

it('gives every preset back as it was', () => {
  const sheet = sheetSchema.parse({ name: 'Ash' });
  const traits = TRAIT_PRESETS.flatMap((preset) => presetTraits(preset, sheet, ['forest']));
  expect(draftsOf(traits)).toHaveLength(TRAIT_PRESETS.length);
  expect(draftsOf(traits).flatMap(traitsOf)).toEqual(traits);
});

it.each([
  [{ name: '' }, 'traits.2.name'],
  [{ local: true }, 'traits.2.in'],
  [{ effects: [{ kind: 'advantage', skills: [] }] }, 'traits.2.effects.0.skills'],
  [{ effects: [{ kind: 'shelter' }, { kind: 'feeds', mouths: 0 }] }, 'traits.2.effects.1.mouths'],
])('refuses %j beside its field', (change, field) => {
  const draft = { ...blankTrait(), name: 'Knack', effects: [{ kind: 'shelter' }], ...change };
  expect(attempt(() => traitsOf(draft, 2)).field).toBe(field);
});
