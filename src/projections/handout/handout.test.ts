import { expect, it } from 'vitest';
import { DEFAULT_SETTINGS } from '../../model/rulebook/settings';
import { handoutOf } from './handout';

it('has the rules in force, with no DC and no markup of the DM’s', () => {
  const outcomes = [{ margin: 5, effects: [{ exhaustion: -1, who: 'party' }] }, {}];
  const handout = handoutOf(
    {
      name: '<b>Ours</b>',
      rules: 'daily',
      numbers: { stretchMiles: 12, cookDc: 37, fortitudeDc: 38 },
      dcs: { guide: 39 },
      off: ['sleep'],
      roles: [
        { id: 'r1', name: '*Minstrel*', when: 'camp', skills: ['performance'], dc: 36, outcomes },
      ],
    },
    DEFAULT_SETTINGS,
  );
  expect(handout).toContain('A stretch is 12 miles');
  expect(handout).toContain('calls for no save');
  expect(handout).toContain('Passed by 5: 1 level of exhaustion off for everybody.');
  expect(handout).toContain(String.raw`## \*Minstrel\*`);
  expect(handout).not.toMatch(/DC|3\d|[^\\]<b/);
});
