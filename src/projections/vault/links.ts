import type { Nodes, Text } from 'mdast';
import { markdownOf, type Style } from '../journal/markdown/markdown';
import type { Block } from '../journal/markdown/tree';
import type { WikiLink } from '../journal/markdown/typed';
import type { VaultBlock, VaultLink } from './vault';

/** Stands on both sides of a link's number while the tree becomes Markdown. It is no character. */
const HELD = '\uFDD2';

/** The key of what a link or a picture leads to, if the vault has it. */
export interface Targets {
  page(link: WikiLink): string | undefined;
  picture(url: string): string | undefined;
}

/** The blocks as Markdown, cut at each link. One that leads nowhere is only its words. */
export function runsIn(
  blocks: readonly Block[],
  style: Style,
  targets: Targets,
): VaultBlock['runs'] {
  const links: VaultLink[] = [];
  const held = (to: string | undefined, label: string, heading?: string): Text => ({
    type: 'text',
    value: to ? `${HELD}${links.push({ to, label, heading }) - 1}${HELD}` : label,
  });
  function holding(node: Nodes): Nodes {
    if (node.type === 'wikiLink')
      return held(targets.page(node), node.label ?? node.value, node.heading);
    if (node.type === 'image') return held(targets.picture(node.url), node.alt ?? '');
    if ('value' in node) return { ...node, value: node.value.replaceAll(HELD, '') };
    return 'children' in node ? ({ ...node, children: node.children.map(holding) } as Nodes) : node;
  }
  return markdownOf(blocks.map(holding) as Block[], style)
    .split(new RegExp(`${HELD}(\\d+)${HELD}`))
    .map((run, index) => (index % 2 === 0 ? run : (links[Number(run)] ?? '')));
}

/** A file as a link names it: a page without its extension, a picture with. */
export interface LinkedFile {
  name: string;
  embedded: boolean;
}

export function linkedText(runs: VaultBlock['runs'], files: Map<string, LinkedFile>): string {
  let text = '';
  for (const run of runs) {
    if (typeof run === 'string') {
      text += run;
      continue;
    }
    const file = files.get(run.to);
    // Nothing in a link can be escaped.
    const label = run.label.replace(/[[\]|<>\\\n]+/g, ' ').trim();
    const inTable = /^[> ]*\|/.test(text.slice(text.lastIndexOf('\n') + 1));
    const shown = label && label !== file?.name ? `${inTable ? '\\|' : '|'}${label}` : '';
    // After an exclamation mark, a link would show its whole page.
    if (text.endsWith('!')) text = `${text.slice(0, -1)}&#33;`;
    text += file
      ? `${file.embedded ? '!' : ''}[[${file.name}${run.heading ?? ''}${shown}]]`
      : label;
  }
  return text;
}
