import type { Blockquote, Heading, List, Literal, Paragraph, PhrasingContent, Table } from 'mdast';
import { MARK, oneLine, unmarked } from '../../../engine/diary/pen';
import type { Worded } from '../chronicle/world';
import type { Aside, AsideKind, Passage } from '../prose/passages';

/** Obsidian's `[[link]]`. */
export interface WikiLink extends Literal {
  type: 'wikiLink';
  /** The words that show, if they are not the name. */
  label?: string;
}

type HeadingPart = 'title' | 'chapter' | 'day';

declare module 'mdast' {
  interface PhrasingContentMap {
    wikiLink: WikiLink;
  }
  interface RootContentMap {
    wikiLink: WikiLink;
  }
  interface HeadingData {
    part?: HeadingPart;
  }
  interface BlockquoteData {
    aside?: AsideKind;
    /** Whether the first paragraph is the aside's title. */
    titled?: boolean;
  }
}

export type Block = Heading | Paragraph | Blockquote | List | Table;

/** Nothing in a link can be escaped, so a name with other characters in it stays text. */
const LINKABLE = /^[\p{L}\p{N}][\p{L}\p{M}\p{N} '’,.-]*$/u;

/** Makes the nodes of a syntax tree from text in which names are marked. */
export interface Typesetter {
  heading(part: HeadingPart, depth: Heading['depth'], text: string): Heading;
  emphasised(text: string): Paragraph;
  list(items: readonly string[]): List;
  table(rows: readonly string[][]): Table;
  passage(passage: Passage): Block;
}

export function typesetter(links: boolean): Typesetter {
  function phrasing(text: string): PhrasingContent[] {
    if (!links) return [{ type: 'text', value: unmarked(text) }];
    const nodes: PhrasingContent[] = [];
    text.split(MARK).forEach((value, index) => {
      const last = nodes.at(-1);
      if (index % 2 === 1 && LINKABLE.test(value)) nodes.push({ type: 'wikiLink', value });
      else if (last?.type === 'text') last.value += value;
      else if (value) nodes.push({ type: 'text', value });
    });
    return nodes;
  }

  const list = (items: readonly string[]): List => ({
    type: 'list',
    spread: false,
    children: items.map((item) => ({ type: 'listItem', children: [paragraph(phrasing(item))] })),
  });

  const aside = ({ kind, title, text, items }: Aside): Blockquote => ({
    type: 'blockquote',
    data: { aside: kind, titled: title !== null },
    children: [
      ...(title === null ? [] : [paragraph([{ type: 'strong', children: phrasing(title) }])]),
      ...typedParagraphs(text, links),
      ...(items.length > 0 ? [list(items)] : []),
    ],
  });

  return {
    list,
    heading: (part, depth, text) => ({
      type: 'heading',
      depth,
      data: { part },
      children: phrasing(text),
    }),
    emphasised: (text) => paragraph([{ type: 'emphasis', children: phrasing(text) }]),
    passage: (passage) =>
      Array.isArray(passage) ? paragraph(phrasing(passage.join(' '))) : aside(passage),
    table: (rows) => ({
      type: 'table',
      children: rows.map((cells) => ({
        type: 'tableRow',
        children: cells.map((cell) => ({ type: 'tableCell', children: phrasing(cell) })),
      })),
    }),
  };
}

function paragraph(children: PhrasingContent[]): Paragraph {
  return { type: 'paragraph', children };
}

/** Holds a link's place while the lines are tidied. Like `MARK`, it is no character. */
const HELD = '\uFDD1';

/** Text as the DM typed it, with its paragraphs and line breaks. */
function typedParagraphs(text: Worded, links: boolean): Paragraph[] {
  const held: WikiLink[] = [];
  const typed = text.map((run) => {
    const { shown, name } = typeof run === 'string' ? { shown: run, name: '' } : run;
    if (!links || !LINKABLE.test(name) || !LINKABLE.test(shown)) return shown.replaceAll(HELD, '');
    held.push({ type: 'wikiLink', value: name, ...(shown !== name && { label: shown }) });
    return HELD;
  });
  const line = (words: string): PhrasingContent[] =>
    words
      .split(HELD)
      .flatMap((value, index): PhrasingContent[] => [
        ...held.splice(0, Math.sign(index)),
        ...(value ? [{ type: 'text', value } as const] : []),
      ]);
  return typed
    .join('')
    .split(/\r\n?|\n/)
    .map(oneLine)
    .join('\n')
    .trim()
    .split(/\n{2,}/)
    .filter(Boolean)
    .map((lines) =>
      paragraph(
        lines
          .split('\n')
          .flatMap((words): PhrasingContent[] => [{ type: 'break' }, ...line(words)])
          .slice(1),
      ),
    );
}
