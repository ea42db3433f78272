import type { Nodes, Paragraph, PhrasingContent, Text } from 'mdast';
import { isWebAddress } from '../../../base/addresses';
import type { Block } from './tree';

/** An address cannot be cut between two messages, so a longer one is text. */
const LONGEST_ADDRESS = 500;

const text = (value: string): Text => ({ type: 'text', value });
const paragraph = (children: PhrasingContent[]): Paragraph => ({ type: 'paragraph', children });

/** The same in the little Markdown that Discord has: no tables, pictures, rules or footnotes. */
export function simplified(blocks: readonly Block[]): Block[] {
  return blocks.flatMap(simple) as Block[];
}

function simple(node: Nodes): Nodes[] {
  const children = 'children' in node ? (node.children as Nodes[]).flatMap(simple) : [];
  const phrases = children as PhrasingContent[];
  switch (node.type) {
    case 'typed':
    case 'slot':
      return children;
    case 'table':
      return [{ type: 'list', spread: false, children } as Nodes];
    case 'tableRow':
      return [{ type: 'listItem', children: [paragraph(phrases.slice(1))] }];
    case 'tableCell':
      return [text(' · '), ...children];
    case 'wikiLink':
      return [text(node.label ?? node.value)];
    case 'image':
      return [text(`(${node.alt || 'Picture'})`)];
    case 'thematicBreak':
      return [paragraph([text('⁂')])];
    case 'footnoteReference':
      return [text(`(${node.identifier})`)];
    case 'footnoteDefinition':
      return [paragraph([text(`(${node.identifier})`)]), ...children];
    case 'code':
      return [{ type: 'code', value: node.value }];
    case 'link': {
      const { url } = node;
      if (!isWebAddress(url)) return children;
      if (phrases[0]?.type === 'text' && url.endsWith(phrases[0].value)) return children;
      return url.length > LONGEST_ADDRESS
        ? [...children, text(` ${url}`)]
        : [{ type: 'link', url, children: phrases }];
    }
    default:
      return ['children' in node ? ({ ...node, children } as Nodes) : node];
  }
}
