import { describe, expect, it } from 'vitest';
import { begunAt, completions } from './completion';
import { blankWorldPage } from './page';

const atEnd = (text) => begunAt(text, text.length)?.typed;

describe('a name that is being typed', () => {
  it.each([
    ['Met @', ''],
    ['Met (@Old Jam', 'Old Jam'],
    ['Met [[St. Orla', 'St. Orla'],
    ['Write to ash@example', undefined],
    ['Met @Jamna, who', undefined],
    ['Met @ noon', undefined],
    ['Met [[Jamna]] and', undefined],
    ['Met [[Jamna|sh', undefined],
  ])('in “%s” is %s', (text, typed) => expect(atEnd(text)).toBe(typed));

  it('takes in the rest of a link that the caret is in', () => {
    expect(begunAt('Met [[Jamna]] here', 9)).toEqual({ from: 4, to: 13, typed: 'Jam' });
  });
});

describe('completions', () => {
  const vask = { otherNames: [{ id: 1, name: 'the pilgrim', secret: true }] };
  const directory = {
    party: [{ id: 'c1', name: 'Pilar' }],
    pages: [{ ...blankWorldPage({ id: 1, kind: 'person', name: 'Väsk' }), ...vask }],
  };

  it('put the best match first, and end with the pages that could be made', () => {
    expect(completions('pil', directory)).toEqual([
      { name: 'Pilar', kind: 'character' },
      { name: 'the pilgrim', kind: 'person', of: 'Väsk', secret: true },
      { name: 'pil', kind: 'person', fresh: true },
      { name: 'pil', kind: 'place', fresh: true },
    ]);
  });

  it('ignore accents, and offer no second page of a name', () => {
    expect(completions('vas', directory)[0].name).toBe('Väsk');
    expect(completions('väsk', directory)).toHaveLength(1);
  });
});
