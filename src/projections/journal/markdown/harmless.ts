import type { Nodes, Root } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmFromMarkdown } from 'mdast-util-gfm';
import { gfm } from 'micromark-extension-gfm';
import { isWebAddress } from '../../../base/addresses';

/** Stands on both sides of a slot's number while a text is parsed. Like `MARK`, it is no character. */
export const HELD = '\uFDD1';

const DEEPEST = 30;
/** One edit can uncover another, as with a link inside a link. */
const PASSES = 6;

type Edit = [from: number, to: number, text: string];

const SYNTAX = {
  extensions: [gfm(), { disable: { null: ['htmlFlow', 'htmlText'] } }],
  mdastExtensions: [gfmFromMarkdown()],
};

const parsed = (source: string): Root => fromMarkdown(source, SYNTAX);

/** A node and all that is in it, in reading order. */
export function nodesIn(node: Nodes, depth = 0): Nodes[] {
  if (depth > DEEPEST) throw new RangeError('The text is nested too deeply.');
  const children: Nodes[] = 'children' in node ? node.children : [];
  return [node, ...children.flatMap((child) => nodesIn(child, depth + 1))];
}

/**
 * Markdown as it was typed, but that HTML is escaped, a remote image is a link to it, and a link
 * that could start a program is text. Null for a text too tangled to be anything but plain.
 */
export function harmless(typed: string): { source: string; root: Root } | null {
  let source = typed;
  try {
    for (let pass = 0; pass < PASSES; pass++) {
      const root = parsed(source);
      const edits = editsTo(source, root);
      if (edits.length === 0) return { source: closed(source, root), root };
      for (const [from, to, text] of edits.sort(([a], [b]) => b - a))
        source = source.slice(0, from) + text + source.slice(to);
    }
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
  }
  return null;
}

const isLocal = (address: string): boolean =>
  !address.includes(HELD) && /^(?![\s\p{Cc}/\\])[^:]*$/u.test(address);

/** What could open a tag, or be an image by a definition in some other note. */
const LOOSE = /\\[^<]|\\?<(?=[a-z/!?\uFDD1])|!(?=\[)(?!\[\[[^[\]]*\]\](?!\[))|(?<=\uFDD1)\(/gi;

function editsTo(source: string, root: Root): Edit[] {
  const edits: Edit[] = [];
  const literal = new Uint8Array(source.length);
  for (const node of nodesIn(root)) {
    const [from, to] = [node.position?.start.offset, node.position?.end.offset];
    if (from === undefined || to === undefined) continue;
    const typed = source.slice(from, to);
    if (node.type === 'code' || node.type === 'inlineCode') {
      literal.fill(1, from, to);
      // Once it is quoted, a tab is too narrow to make code.
      if (node.type === 'code' && /^ *\t/.test(typed))
        edits.push([from, to, typed.replaceAll('\t', '    ')]);
    } else if (node.type === 'imageReference' || node.type === 'image') {
      literal.fill(1, from, to);
      if (node.type === 'imageReference' || !isLocal(node.url)) edits.push([from, from + 1, '']);
    } else if ((node.type === 'link' || node.type === 'definition') && /^[[<]/.test(typed)) {
      const words = node.type === 'link' ? node.children.at(-1)?.position?.end.offset : from;
      literal.fill(1, typed.startsWith('[') ? words : from, to);
      if (!isWebAddress(node.url) && !isLocal(node.url)) edits.push([from, from, '\\']);
    }
  }
  for (const { 0: found, index } of source.matchAll(LOOSE)) {
    if (literal[index]) continue;
    // Not a backslash, which a bare address just before it would swallow.
    if (found.endsWith('<')) edits.push([index, index + found.length, '&lt;']);
    else if (found.length === 1) edits.push([index, index, '\\']);
  }
  return edits;
}

/** A block of code that is left open would swallow the rest of the journal. */
function closed(source: string, { children }: Root): string {
  const last = children.at(-1);
  const [fence] = /^(?:`{3,}|~{3,})/.exec(source.slice(last?.position?.start.offset)) ?? [];
  const open = fence && parsed(`${source}\n\nx`).children.at(-1)?.type === 'code';
  return open ? `${source}\n${fence}` : source;
}
