import { expect, it } from 'vitest';
import { changesTo, withChanges } from './changes';

const blank = { name: 'Bree', level: 3, guide: 'c1', watch: [['c1']], bonus: { stealth: 2 } };

it('keeps only the fields that were touched, so that the others follow the campaign', () => {
  const changes = changesTo(blank, { ...blank, name: 'Brianna', watch: [['c1']] });
  expect(changes).toEqual({ name: 'Brianna' });
  expect(withChanges({ ...blank, level: 4 }, changes)).toMatchObject({ name: 'Brianna', level: 4 });
});

it('brings back an emptied number, a choice of nobody and a field that began unset', () => {
  const typed = { ...blank, level: undefined, guide: null, reason: 'Goodberry' };
  expect(withChanges(blank, changesTo(blank, typed))).toEqual(typed);
});

it('leaves out each change of the wrong kind, and keeps the rest', () => {
  const changes = { name: 7, level: 5, watch: ['c1'], bonus: { stealth: 'high' } };
  expect(withChanges(blank, changes)).toEqual({ ...blank, level: 5 });
});

it.each([undefined, null, 'text', 12, ['a']])('takes %j for no changes', (changes) => {
  expect(withChanges(blank, changes)).toEqual(blank);
});

it('forgets only the field that no longer fits, or that the test trips over', () => {
  const fits = ({ guide, name }) => guide !== 'c9' && name.trim() !== '';
  expect(withChanges(blank, { guide: 'c9', name: null, level: 5 }, fits)).toEqual({
    ...blank,
    level: 5,
  });
});
