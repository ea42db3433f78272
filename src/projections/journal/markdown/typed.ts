import type { Literal, Nodes, Parent, PhrasingContent, RootContent, Text } from 'mdast';
import { pictureAt } from '../../../model/world/pictures';
import { harmless, HELD, nodesIn } from './harmless';

/** Obsidian's `[[link]]`. */
export interface WikiLink extends Literal {
  type: 'wikiLink';
  /** The words that show, if they are not the name. */
  label?: string;
  /** The part of the page that it leads to, with its `#`. */
  heading?: string;
  /** In Waylog's own sentences: a character's id, `place`, or empty for what has no page. */
  to?: string;
  /** On screen: where it leads, and whom a secret name means. */
  data?: { href?: string; veil?: string };
}

/** Markdown that the DM typed. It is shown from its children, and exported from its source. */
export interface TypedMarkdown extends Parent {
  type: 'typed';
  /** With each slot's number in its place, between two of `HELD`. */
  source: string;
}

/** A name or a picture in typed Markdown. Whatever is put in it is exported in its place. */
interface Slot extends Parent {
  type: 'slot';
  number: number;
  children: PhrasingContent[];
}

declare module 'mdast' {
  interface PhrasingContentMap {
    wikiLink: WikiLink;
    slot: Slot;
  }
  interface BlockContentMap {
    typed: TypedMarkdown;
  }
  interface RootContentMap {
    wikiLink: WikiLink;
    slot: Slot;
    typed: TypedMarkdown;
  }
  interface TextData {
    tag?: boolean;
  }
}

export const HELD_SLOT = /\uFDD1(\d+)\uFDD1/g;
const SPECIAL = /(\uFDD1\d+\uFDD1|\n|(?<!\S)#[\p{N}_/-]*\p{L}[\p{L}\p{N}_/-]*)/u;

/** `runs` are Markdown, names that stay plain text, and links. Null if it cannot be formatted. */
export function typedMarkdown(runs: readonly (string | Text | WikiLink)[]): TypedMarkdown | null {
  const typed = runs
    .map((run, index) => (typeof run === 'string' ? tidied(run) : HELD + index + HELD))
    .join('')
    .replace(/^\s*\n/, '')
    .trimEnd();
  const held = (index: string): Text | WikiLink => runs[Number(index)] as Text | WikiLink;
  let read = harmless(typed);
  if (!read) return null;

  // A name in a block of code, say, is only its letters.
  const prose = nodesIn(read.root).flatMap((node) => (node.type === 'text' ? node.value : []));
  const inProse = new Set(prose.join(' ').match(HELD_SLOT));
  const settled = typed.replace(HELD_SLOT, (whole, index: string) => {
    const name = held(index);
    if (inProse.has(whole)) return whole;
    return name.type === 'text' ? name.value : wikiSource(name);
  });
  if (settled !== typed) read = harmless(settled);
  if (!read) return null;

  const definitions = nodesIn(read.root).filter((node) => node.type === 'definition');
  const pictures: Nodes[] = nodesIn(read.root).filter(
    (node) => node.type === 'image' && pictureAt(node.url),
  );
  const phrase = (value: string): PhrasingContent => {
    if (value === '\n') return { type: 'break' };
    if (!value.startsWith(HELD)) return { type: 'text', value };
    const number = value.slice(1, -1);
    return { type: 'slot', number: Number(number), children: [held(number)] };
  };
  const shown = (node: Nodes): Nodes[] => {
    if (node.type === 'definition') return [];
    if (node.type === 'image' && pictures.includes(node))
      return [{ type: 'slot', number: runs.length + pictures.indexOf(node), children: [node] }];
    if (node.type === 'text') {
      return node.value.split(SPECIAL).flatMap((value, index) => {
        const tag = index % 2 === 1 && value.startsWith('#');
        return tag ? { type: 'text', value, data: { tag } } : value ? phrase(value) : [];
      });
    }
    if (!('children' in node)) return [node];
    const children = (node.children as Nodes[]).flatMap(shown);
    if (node.type !== 'linkReference') return [{ ...node, children } as Nodes];
    const url = definitions.find(({ identifier }) => identifier === node.identifier)?.url ?? '';
    return [{ type: 'link', url, children: children as PhrasingContent[] }];
  };
  return {
    type: 'typed',
    children: read.root.children.flatMap(shown) as RootContent[],
    source: pictures.reduceRight(
      (source, { position }, index) =>
        source.slice(0, position!.start.offset) +
        HELD +
        (runs.length + index) +
        HELD +
        source.slice(position!.end.offset),
      read.source,
    ),
  };
}

export function wikiSource({ value, heading = '', label }: WikiLink): string {
  return `[[${value}${heading}${label ? `|${label}` : ''}]]`;
}

function tidied(text: string): string {
  return text.replace(/\r\n?/g, '\n').replace(/(?![\n\t])[\p{Cc}\uFDD0\uFDD1]/gu, '');
}
