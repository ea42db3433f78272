import type { Nodes, Parents } from 'mdast';
import { markdownOf } from './markdown';
import { simplified } from './simple';
import type { Block } from './tree';

/** A run of blocks, and the Markdown that they come to. */
export interface Part {
  blocks: Block[];
  markdown: string;
}

/** Discord's 2,000 characters, less room for the part's number. */
const ROOM = 1_960;

/** Small enough to share a message with the headings above it. */
const PIECE = 1_200;

const partOf = (blocks: Block[]): Part => ({ blocks, markdown: markdownOf(blocks, 'discord') });

/** Adds a day to the messages: whole if it can be, and otherwise in pieces. */
export function post(messages: Part[], day: Part): void {
  if (day.markdown.length <= ROOM) return append(messages, day);
  const pieces: Part[] = [];
  for (const piece of simplified(day.blocks).flatMap(cut)) {
    if (pieces.at(-1)?.blocks.at(-1)?.type === 'heading') append(pieces, piece);
    else pieces.push(piece);
  }
  for (const piece of pieces) append(messages, piece);
}

export function numbered(messages: readonly Part[]): Part[] {
  return messages.map(({ blocks, markdown }, index) => ({
    blocks,
    markdown: `*Part ${index + 1} of ${messages.length}*\n\n${markdown}`,
  }));
}

function append(parts: Part[], { blocks, markdown }: Part): void {
  const last = parts.at(-1);
  if (last && last.markdown.length + 1 + markdown.length <= ROOM) {
    last.blocks.push(...blocks);
    last.markdown += `\n${markdown}`;
  } else parts.push({ blocks: [...blocks], markdown });
}

/** Cuts the tree rather than the Markdown, so that every piece is still escaped and quoted. */
function cut(block: Block): Part[] {
  const part = partOf([block]);
  return part.markdown.length <= PIECE ? [part] : halves(block).flatMap(cut);
}

function halves<Node extends Nodes>(node: Node): Node[] {
  if ('value' in node) return halvedText(node.value).map((value) => ({ ...node, value }));
  const children: Nodes[] = (node as Parents).children;
  const titled = node.type === 'blockquote' && node.data?.titled;
  const kept = titled ? children.slice(0, 1) : [];
  const rest = children.slice(kept.length);
  const middle = rest.length >> 1;
  const [first = [], second = []] =
    rest.length > 1
      ? [rest.slice(0, middle), rest.slice(middle)]
      : halves(rest[0]!).map((it) => [it]);
  return [
    { ...node, children: [...kept, ...trimmed(first)] },
    { ...node, children: trimmed(second), data: { ...node.data, titled: false } },
  ];
}

function trimmed(nodes: Nodes[]): Nodes[] {
  return nodes.filter(
    ({ type }, index) => type !== 'break' || (index > 0 && index < nodes.length - 1),
  );
}

/** Near the middle: after a sentence if there is one, else after a word, else after a character. */
function halvedText(text: string): string[] {
  const start = Math.floor(text.length / 3);
  const middle = text.slice(start, -start);
  const gap =
    /(?<=[.!?]) /.exec(middle) ?? / /.exec(middle) ?? /(?<=[^\uD800-\uDBFF])/.exec(middle);
  const at = start + (gap?.index ?? 0);
  return [text.slice(0, at).trim(), text.slice(at).trim()];
}
