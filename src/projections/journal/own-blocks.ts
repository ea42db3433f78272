import type { Heading } from 'mdast';
import type { PassageId } from '../../model/world/rewrite';
import type { Block, Typesetter } from './markdown/tree';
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
