import type { Nodes, RootContent } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmFromMarkdown } from 'mdast-util-gfm';
import { toString } from 'mdast-util-to-string';
import { gfm } from 'micromark-extension-gfm';
import manual from '../../../docs/rules.md?raw';
import { hrefToRule } from './rule-address';

/** A heading of the manual's page, and what stands under it as far as the next. */
export interface ReferenceSection {
  /** The anchor that a Markdown viewer gives the heading. */
  id: string;
  title: string;
  /** 1 for the introduction, 2 for a part and 3 for one of its sections. */
  depth: number;
  /** The title of the part that it is in. */
  part: string;
  blocks: RootContent[];
}

function relink(node: Nodes): void {
  if (node.type === 'link') node.url = hrefToRule(node.url.replace(/^#/, ''));
  if ('children' in node) node.children.forEach(relink);
}

function sectionsOf(markdown: string): ReferenceSection[] {
  const root = fromMarkdown(markdown, {
    extensions: [gfm()],
    mdastExtensions: [gfmFromMarkdown()],
  });
  relink(root);
  const sections: ReferenceSection[] = [];
  for (const block of root.children) {
    const last = sections.at(-1);
    if (block.type === 'heading') {
      const { depth } = block;
      const title = toString(block);
      const id = title.toLowerCase().replaceAll(' ', '-');
      sections.push({ id, title, depth, part: depth > 2 && last ? last.part : title, blocks: [] });
    } else last?.blocks.push(block);
  }
  return sections;
}

export const REFERENCE = sectionsOf(manual);
