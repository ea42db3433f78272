import type { Blockquote, Heading, List, Paragraph, PhrasingContent, Table, Text } from 'mdast';
import { MARK, oneLine, unmarked, WHOSE } from '../../../engine/diary/pen';
import type { Worded } from '../chronicle/world';
import type { Aside, AsideKind, Passage } from '../prose/passages';
import { typedMarkdown, type TypedMarkdown, type WikiLink } from './typed';

type HeadingPart = 'title' | 'chapter' | 'day';

declare module 'mdast' {
  interface HeadingData {
    part?: HeadingPart;
  }
  interface BlockquoteData {
    aside?: AsideKind;
    /** Whether the first paragraph is the aside's title. */
    titled?: boolean;
  }
}

export type Block = Heading | Paragraph | Blockquote | List | Table | TypedMarkdown;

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

/** `links` is for the names in Waylog's own sentences. Those that the DM typed are always links. */
export function typesetter(links: boolean): Typesetter {
  function phrasing(text: string): PhrasingContent[] {
    if (!links) return [{ type: 'text', value: unmarked(text) }];
    const nodes: PhrasingContent[] = [];
    text.split(MARK).forEach((run, index) => {
      const [value = '', to] = run.split(WHOSE);
      const last = nodes.at(-1);
      if (index % 2 === 1 && LINKABLE.test(value)) nodes.push({ type: 'wikiLink', value, to });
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
      ...writtenBlocks(text),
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

/** What the DM wrote: any plain text, and then any Markdown. */
function writtenBlocks(text: Worded): (Paragraph | TypedMarkdown)[] {
  const plain = plainParagraphs(text.filter((run) => typeof run === 'string').join(''));
  const runs = text
    .filter((run) => typeof run !== 'string')
    .map((run): string | Text | WikiLink => {
      if ('markdown' in run) return run.markdown;
      const { shown, name, heading } = run;
      if (!LINKABLE.test(name) || !LINKABLE.test(shown))
        return { type: 'text', value: oneLine(shown) };
      return {
        ...{ type: 'wikiLink', value: name },
        ...(shown !== name && { label: shown }),
        ...(heading && LINKABLE.test(heading.slice(1)) && { heading }),
      };
    });
  if (runs.length === 0) return plain;
  const typed = typedMarkdown(runs);
  if (typed) return [...plain, typed];
  const words = runs.map((run) => (typeof run === 'string' ? run : run.value));
  return [...plain, ...plainParagraphs(words.join(''))];
}

/** Plain text, with its paragraphs and line breaks. */
function plainParagraphs(text: string): Paragraph[] {
  return text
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
          .flatMap((value): PhrasingContent[] => [{ type: 'break' }, { type: 'text', value }])
          .slice(1),
      ),
    );
}
