import type { Blockquote, Paragraph, Strong, Text } from 'mdast';
import { gfmToMarkdown } from 'mdast-util-gfm';
import {
  defaultHandlers,
  toMarkdown,
  type Handle,
  type Options,
  type Unsafe,
} from 'mdast-util-to-markdown';
import type { AsideKind } from '../prose/passages';
import { nodesIn } from './harmless';
import { simplified } from './simple';
import type { Block } from './tree';
import { HELD_SLOT, wikiSource, type TypedMarkdown, type WikiLink } from './typed';

export const STYLES = ['plain', 'obsidian', 'discord'] as const;
export type Style = (typeof STYLES)[number];

const CALLOUTS: Record<AsideKind, string> = {
  story: '[!quote]',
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
  if (body.children.length === 0) return head;
  return `${head}\n${defaultHandlers.blockquote(body, parent, state, info)}`;
};

/** A bare web or mail address, which a backslash would break. */
const ADDRESS =
  /(?<=^|[\s(])((?:https?:\/\/|www\.)[\w.~:/?#@!$&+,;=%-]*[a-z\d/]|[a-z\d][\w.+-]{0,63}@[a-z\d-]+(?:\.[a-z\d-]+)+)(?=[.,;:!?)]*(?:\s|$))/i;

const textWith =
  (stricter = (safe: string): string => safe): Handle =>
  ({ value }: Text, _parent, state, info) =>
    value
      .split(ADDRESS)
      .map((run, index, runs) => {
        if (index % 2 === 1) return run;
        const before = runs[index - 1]?.at(-1) ?? info.before;
        return stricter(state.safe(run, { before, after: runs[index + 1]?.[0] ?? info.after }));
      })
      .join('');

const asTyped: Handle = (node: TypedMarkdown, _parent, state, info) => {
  const nodes = nodesIn(node);
  const inCells = new Set(nodes.flatMap((it) => (it.type === 'tableCell' ? nodesIn(it) : [])));
  const filled = new Map<number, string>();
  for (const slot of nodes.filter((it) => it.type === 'slot')) {
    const words = state.handle({ type: 'paragraph', children: slot.children }, node, state, {
      ...info,
      before: '\n',
      after: ' ',
    });
    filled.set(slot.number, inCells.has(slot) ? words.replace(/\\?\|/g, '\\|') : words);
  }
  return node.source.replace(HELD_SLOT, (_, number: string) => filled.get(Number(number)) ?? '');
};

const asName: Handle = ({ value, label }: WikiLink, _parent, state, info) =>
  state.safe(label ?? value, info);

const COMMON: Options = {
  bullet: '-',
  extensions: [
    gfmToMarkdown(),
    { handlers: { text: textWith(), typed: asTyped, wikiLink: asName } },
  ],
};

const OPTIONS: Record<Style, Options> = {
  plain: COMMON,
  obsidian: {
    ...COMMON,
    // Tags, maths, block ids, highlights and comments.
    unsafe: [escaping('#'), escaping('$'), escaping('^'), escaping('=', '='), escaping('%', '%')],
    handlers: {
      blockquote: callout,
      wikiLink: wikiSource,
    },
  },
  discord: {
    ...COMMON,
    // Spoilers, channels and timestamps, emoji codes and small print.
    unsafe: [
      escaping('|'),
      escaping('<'),
      escaping(':', '[\\w+-]+:'),
      { character: '-', after: '#', atBreak: true },
    ],
    handlers: {
      break: () => '\n',
      // Discord underlines within words too.
      text: textWith((safe) => safe.replace(/\\.|_/g, (found) => (found === '_' ? '\\_' : found))),
    },
    // An empty line within a quotation would show as a stray ">".
    join: [(_left, _right, parent) => (parent.type === 'blockquote' ? 0 : undefined)],
  },
};

export function markdownOf(blocks: readonly Block[], style: Style): string {
  const children = style === 'discord' ? simplified(blocks) : [...blocks];
  const markdown = toMarkdown({ type: 'root', children }, OPTIONS[style]);
  // Only a zero-width space is sure to stop a mention.
  return style === 'discord' ? markdown.replaceAll('@', '@\u200B') : markdown;
}
