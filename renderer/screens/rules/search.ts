import type { Nodes, RootContent } from 'mdast';
import type { ReferenceSection } from '../../parts/reference/reference';

declare module 'mdast' {
  interface TextData {
    /** Found by a search. */
    marked?: boolean;
  }
}

/** Capitals, line ends and the shape of an apostrophe make no difference. Nor is the length changed. */
function plain(text: string): string {
  return text.toLowerCase().replace(/\s/g, ' ').replaceAll('’', "'");
}

function wordsOf(query: string): string[] {
  return plain(query).split(' ').filter(Boolean);
}

function textOf(node: Nodes): string {
  if ('children' in node) return node.children.map(textOf).join(' ');
  return 'value' in node ? node.value : '';
}

/** The sections that hold every word of the query, those with them all in the title first. */
export function search(sections: readonly ReferenceSection[], query: string): ReferenceSection[] {
  const words = wordsOf(query);
  const holds = (text: string): boolean => words.every((word) => plain(text).includes(word));
  return sections
    .filter(({ title, blocks }) => holds([title, ...blocks.map(textOf)].join(' ')))
    .sort((a, b) => Number(holds(b.title)) - Number(holds(a.title)));
}

/** A copy of the blocks in which the query's words are marked. */
export function marked(blocks: readonly RootContent[], query: string): RootContent[] {
  const words = wordsOf(query);
  return blocks.flatMap((node): RootContent[] => {
    if ('children' in node)
      return [{ ...node, children: marked(node.children, query) } as RootContent];
    if (node.type !== 'text') return [node];
    const text = plain(node.value);
    const pieces: RootContent[] = [];
    let from = 0;
    for (let at = 0; at < text.length; at++) {
      const word = at >= from && words.find((each) => text.startsWith(each, at));
      if (!word) continue;
      pieces.push({ type: 'text', value: node.value.slice(from, at) });
      from = at + word.length;
      pieces.push({ type: 'text', value: node.value.slice(at, from), data: { marked: true } });
    }
    return [...pieces, { type: 'text', value: node.value.slice(from) }];
  });
}
