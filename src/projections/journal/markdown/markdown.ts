import type { Blockquote, Paragraph, Strong } from 'mdast';
import { gfmToMarkdown } from 'mdast-util-gfm';
import {
  defaultHandlers,
  toMarkdown,
  type Handle,
  type Options,
  type Unsafe,
} from 'mdast-util-to-markdown';
import type { AsideKind } from '../prose/passages';
import type { Block, WikiLink } from './tree';

export const STYLES = ['plain', 'obsidian', 'discord'] as const;
export type Style = (typeof STYLES)[number];

const CALLOUTS: Record<AsideKind, string> = {
  note: '[!note]',
  adrift: '[!note]',
  secret: '[!warning]',
  lore: '[!info]',
  contest: '[!question]',
  dice: '[!example]-',
};

const escaping = (character: string, after?: string): Unsafe => ({
  character,
  after,
  inConstruct: 'phrasing',
});

const callout: Handle = (node: Blockquote, parent, state, info) => {
  const { aside = 'note', titled } = node.data ?? {};
  const title = titled ? ((node.children[0] as Paragraph).children[0] as Strong).children : [];
  const line = state.handle({ type: 'paragraph', children: title }, node, state, info);
  const body = { ...node, children: node.children.slice(titled ? 1 : 0) };
  const head = `> ${CALLOUTS[aside]} ${line}`.trimEnd();
  return `${head}\n${defaultHandlers.blockquote(body, parent, state, info)}`;
};

const COMMON: Options = { bullet: '-', extensions: [gfmToMarkdown()] };

const OPTIONS: Record<Style, Options> = {
  plain: COMMON,
  obsidian: {
    ...COMMON,
    // Tags, maths, block ids, highlights and comments.
    unsafe: [escaping('#'), escaping('$'), escaping('^'), escaping('=', '='), escaping('%', '%')],
    handlers: {
      blockquote: callout,
      wikiLink: ({ value, label }: WikiLink) => `[[${label ? `${value}|${label}` : value}]]`,
    },
  },
  discord: {
    ...COMMON,
    // Spoilers, channels and timestamps, and emoji codes.
    unsafe: [escaping('|'), escaping('<'), escaping(':', '[\\w+-]+:')],
    handlers: { break: () => '\n' },
    // An empty line within a quotation would show as a stray ">".
    join: [(_left, _right, parent) => (parent.type === 'blockquote' ? 0 : undefined)],
  },
};

export function markdownOf(blocks: readonly Block[], style: Style): string {
  const markdown = toMarkdown({ type: 'root', children: [...blocks] }, OPTIONS[style]);
  if (style !== 'discord') return markdown;
  // Discord underlines within words too, and only a zero-width space is sure to stop a mention.
  return markdown
    .replace(/\\.|_/g, (found) => (found === '_' ? '\\_' : found))
    .replaceAll('@', '@\u200B');
}
