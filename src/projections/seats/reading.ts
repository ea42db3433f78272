import type { Nodes } from 'mdast';
import type { Journal } from '../journal/journal';
import { simplified } from '../journal/markdown/simple';

/** Only words, so that nothing else in a syntax tree can go with them. */
interface JournalLine {
  kind: 'chapter' | 'day' | 'story' | 'aside';
  text: string;
}

export interface JournalReading {
  /** The days, newest first, and then the people and places. */
  parts: JournalLine[][];
  more: boolean;
}

const PAGE = 20;

function textOf(node: Nodes): string {
  if (node.type === 'break') return '\n';
  if (!('children' in node)) return 'value' in node ? node.value : '';
  const apart = ['blockquote', 'list', 'listItem'].includes(node.type);
  return (node.children as Nodes[]).map(textOf).join(apart ? '\n' : '');
}

function lineOf(node: Nodes): JournalLine {
  const text = textOf(node);
  if (node.type === 'heading')
    return { kind: node.data?.part === 'chapter' ? 'chapter' : 'day', text };
  return { kind: node.type === 'blockquote' ? 'aside' : 'story', text };
}

/** One page of the players' journal, for a phone. */
export function readingOf({ parts }: Journal, page: number): JournalReading {
  const all = [
    ...parts.filter(({ tells }) => tells?.of === 'days').reverse(),
    ...parts.filter(({ tells }) => tells?.of === 'profile'),
  ];
  return {
    parts: all
      .slice(page * PAGE, (page + 1) * PAGE)
      .map(({ blocks }) => simplified(blocks).map((block) => lineOf(block as Nodes))),
    more: all.length > (page + 1) * PAGE,
  };
}
