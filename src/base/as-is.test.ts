import fc from 'fast-check';
import { expect, it } from 'vitest';
import { z } from 'zod';
import { passesAsIs } from './as-is';

const schema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('a'),
    name: z.string().trim().min(1),
    size: z.int().min(0).optional(),
    faces: z.array(z.int()).max(2).default([]),
  }),
  z.object({
    kind: z.enum(['b', 'c']),
    name: z.record(z.string(), z.int()).nullable(),
    size: z
      .object({ kind: z.int() })
      .refine(({ kind }) => kind > 0)
      .optional(),
  }),
]);

it('says just when parsing would only copy', () => {
  const values = {
    kind: ['a', 'b', 'c', 'd'],
    name: ['Ash', ' Ash', '', null, { x: 1 }, { x: 'y' }],
    size: [1, -1, null, { kind: 1 }, { kind: 0 }, { kind: 1, more: 1 }],
    faces: [[], [1], [1, 2, 3], ['1'], {}],
    more: [1],
  };
  const fields = Object.entries(values).map(([name, all]) =>
    fc.option(
      fc.constantFrom(...all).map((value) => [name, value]),
      { freq: name === 'more' ? 1 : 4 },
    ),
  );
  let passed = 0;
  fc.assert(
    fc.property(fc.tuple(...fields), fc.nat(9), (pairs, odd) => {
      const given = pairs.filter(Boolean);
      if (odd === 0) given.reverse();
      if (odd === 1) given.push(['more', 1]);
      const value = Object.fromEntries(given);
      const copied = JSON.stringify(schema.safeParse(value).data) === JSON.stringify(value);
      expect(passesAsIs(schema, value)).toBe(copied);
      if (copied) passed++;
    }),
    { seed: 1, numRuns: 3000 },
  );
  expect(passed).toBeGreaterThan(20);
});

it.each([null, [], 'a', 1, undefined])('is false of %j', (value) => {
  expect(passesAsIs(schema, value)).toBe(false);
});
