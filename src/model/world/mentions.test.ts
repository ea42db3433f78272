import { describe, expect, it } from 'vitest';
import { piecesOf, plainText, publicPieces, sourceText, unknownNames, written } from './mentions';
import { blankWorldPage } from './page';

const page = (id, name, ...otherNames) => ({
  ...blankWorldPage({ id, kind: 'person', name }),
  otherNames,
});
const world = (...pages) => ({ pages, party: [{ id: 'c1', name: 'Ash' }] });
const pilgrim = { id: 1, name: 'the pilgrim', secret: true };
const linked = (pieces) => pieces.flatMap((piece) => piece.target?.name ?? []);

describe('a mention', () => {
  const before = world(page(1, 'Jamna'), page(2, 'Vask', pilgrim));

  it('follows a rename, of a page, an other name or a character', () => {
    const note = written('[[Ash]] met [[jamna]] and [[The pilgrim]].', before);
    expect(plainText(note, before)).toBe('Ash met jamna and The pilgrim.');
    const after = {
      pages: [page(1, 'Jamna Gleam'), page(2, 'Lord Vask', { ...pilgrim, name: 'the palmer' })],
      party: [{ id: 'c1', name: 'Asha' }],
    };
    expect(plainText(note, after)).toBe('Asha met Jamna Gleam and the palmer.');
    expect(sourceText(note, after)).toBe('[[Asha]] met [[Jamna Gleam]] and [[the palmer]].');
  });

  it('stays with its page when another takes the old name', () => {
    const after = world(page(1, 'Gleam'), page(3, 'Jamna'));
    expect(linked(piecesOf(written('[[Jamna]]', before), after))).toEqual(['Gleam']);
  });

  it.each(['[[the pilgrim]]', '[[Vask|the pilgrim]]', '[[Vask#Plans|the pilgrim]]'])(
    'by a secret name, as in %s, is only words to the players',
    (text) => {
      expect(linked(piecesOf(written(text, before), before))).toEqual(['Vask']);
      expect(publicPieces(written(text, before), before)).toEqual(['the pilgrim']);
    },
  );

  it('leads the players to the page once the DM makes the name known', () => {
    const after = world(page(2, 'Vask', { ...pilgrim, secret: false }));
    expect(linked(publicPieces(written('[[the pilgrim]]', before), after))).toEqual(['Vask']);
  });

  it('keeps a name that has become a secret other name, or was one and is gone', () => {
    const early = written('[[the pilgrim]]', world(page(2, 'the pilgrim')));
    expect(publicPieces(early, before)).toEqual(['the pilgrim']);
    const note = written('[[the pilgrim]]', before);
    expect(publicPieces(note, world(page(2, 'Vask')))).toEqual(['the pilgrim']);
    expect(sourceText(note, world(page(2, 'Vask')))).toBe('[[Vask|the pilgrim]]');
  });

  it('is only words once its page is removed', () => {
    expect(sourceText(written('Met [[Jamna]].', before), world())).toBe('Met Jamna.');
  });

  it('can be of a name with a bar or a hash in it', () => {
    const odd = world(page(1, 'a|b'), page(2, '# one'));
    expect(plainText(written('[[a|b]], [[# one]], [[a|b|c]]', odd), odd)).toBe('a|b, # one, c');
  });

  it('is not looked for in a plain note, in code or in an embed', () => {
    expect(plainText({ text: 'Met [[Jamna]].' }, before)).toBe('Met [[Jamna]].');
    const texts = ['`[[a]]` ![[b.png]] [[Orla]] [[Jamna]] [[Ash]]', '[[orla|she]] [[ ]] [[#c]]'];
    expect(unknownNames(texts, before)).toEqual(['Orla']);
  });
});
