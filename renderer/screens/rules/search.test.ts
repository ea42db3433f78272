import { expect, it } from 'vitest';
import { REFERENCE } from '../../parts/reference/reference';
import { marked, search } from './search';

const titles = (query) => search(REFERENCE, query).map(({ title }) => title);

it('finds the sections with every word, in any order, case or apostrophe', () => {
  expect(titles("  UTENSILS cook's")).toEqual(['Foraging', 'Supper']);
  expect(titles('utensils gourmet')).toEqual(['Supper']);
  expect(titles('(.*')).toEqual([]);
  expect(search(REFERENCE, ' ')).toEqual(REFERENCE);
});

it('puts a section first if the words are in its title', () => {
  expect(titles('sleep saves')[0]).toBe('Sleep saves');
});

it('marks each word, and loses no text', () => {
  const [{ children }] = marked(
    [{ type: 'paragraph', children: [{ type: 'text', value: 'A Cook’s roll,\nre-rolled' }] }],
    "roll cook's",
  );
  expect(children.map(({ value, data }) => (data ? `[${value}]` : value)).join('')).toBe(
    'A [Cook’s] [roll],\nre-[roll]ed',
  );
});
