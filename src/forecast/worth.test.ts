import { expect, it } from 'vitest';
import { MOOR, setOut } from '../campaign/testing/table';
import { forecast } from './forecast';

const sure = { survival: 30, stealth: 30, conSave: 30, persuasion: 30 };

function advice(traits, options) {
  const party = [{ name: 'Ash', bonus: sure, traits }];
  const settings = { naturalOneAlwaysFails: false, water: true };
  const { state } = setOut('long', { party, settings, rations: 0, ...options });
  const cases = [{ state, commands: [], levers: { planners: 'none' } }];
  return [...forecast(cases, { seed: 1, runs: 250, advise: true })].at(-1).advice;
}

it('says what each trait is worth, and that an idle one is worth nothing', () => {
  const traits = [
    { name: 'Goodberry', kind: 'feeds', mouths: 10 },
    { name: 'Trance', kind: 'shortSleep' },
  ];
  expect(advice(traits, { legs: [{ ...MOOR, water: true }] })).toMatchObject({
    rations: 0,
    worth: [
      { name: 'Goodberry', shifts: [{ measure: 'hunger', with: 0, without: 1 }] },
      { name: 'Trance', shifts: [] },
    ],
  });
});

it('advises the water for the longest way between fresh waters', () => {
  const legs = [
    { ...MOOR, miles: 40 },
    { ...MOOR, miles: 20, water: true },
    { ...MOOR, miles: 60, hot: true },
  ];
  expect(advice(undefined, { legs })).toMatchObject({ rations: 6, water: 6, worth: [] });
});
