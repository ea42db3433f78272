import { expect, it } from 'vitest';
import { campaignsNamed, spaceUsed } from './space';

it('counts every byte once: on the shelf, in the bin, set aside or unopened', () => {
  const campaign = (id, file) => ({ id, file, backups: 20, pictures: 3 });
  const used = spaceUsed(
    {
      campaigns: [campaign('a', 100), campaign('b', 200), campaign('c', 300), campaign('d', 400)],
      setAside: [{ bytes: 1000 }, { bytes: 2000 }],
    },
    [
      { id: 'a', name: 'Moor' },
      { id: 'b', name: 'Fen' },
      { id: 'c', name: 'Old', binned: true },
    ],
  );
  expect(used).toMatchObject({
    kept: [
      { name: 'Fen', bytes: 223 },
      { name: 'Moor', bytes: 123 },
    ],
    bin: 323,
    unopened: 423,
    setAside: 3000,
    total: 4092,
  });
});

it('names the first eight campaigns and counts the rest', () => {
  const named = (letters) => campaignsNamed([...letters].map((name) => ({ name })));
  expect(named('AB')).toBe('“A” and “B”');
  expect(named('ABCDEFGHIJ')).toMatch(/“H” and 2 more campaigns$/);
});
