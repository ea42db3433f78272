import type { Heading } from 'mdast';
import { pictureAddress } from '../../model/world/pictures';
import type { PassageId } from '../../model/world/rewrite';
import type { Block, Typesetter } from './markdown/tree';
import { typedMarkdown } from './markdown/typed';
import type { Passage } from './prose/passages';

declare module 'mdast' {
  interface HeadingData {
    /** What the DM can write on, from here to the next heading. */
    passage?: PassageId;
  }
}

export function over(passage: PassageId | null | undefined, heading: Heading): Heading {
  return passage ? { ...heading, data: { ...heading.data, passage } } : heading;
}

/** The DM's own telling is part of the story, and not set apart from it as a note is. */
export function blocksOf(passages: readonly Passage[], set: Typesetter): Block[] {
  return passages
    .map(set.passage)
    .flatMap((block) =>
      block.type === 'blockquote' && block.data?.aside === 'story'
        ? (block.children as Block[])
        : block,
    );
}

/** A page's picture, as if it had been pasted into a note. It is found by its hash, whatever its type. */
export function pictureBlocks(hash: string | undefined): Block[] {
  const typed =
    hash && typedMarkdown([`![Picture](${pictureAddress({ hash, mime: 'image/png' })})`]);
  return typed ? [typed] : [];
}
