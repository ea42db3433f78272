import { findNamed, nameKey } from '../../base/fields';
import { lookUp, pageById, type Directory } from './directory';
import { pageNameField } from './page';
import type { Mention, Writing } from './writing';

/** `[[Name]]`, `[[Name#heading]]` or `[[Name|label]]`, but not in `code`, nor an embed's `![[file]]`. */
const LINK = /`[^`\n]*`|(?<![!\\])\[\[([^[\]\n]+)\]\]/g;

/** A `[[link]]` in a text, from its first bracket to after its last. */
interface TypedLink {
  from: number;
  to: number;
  name: string;
  heading: string;
  label?: string;
}

/** A link as it reads today. */
interface Reference {
  from: number;
  to: number;
  /** The words that stand in the sentence. */
  shown: string;
  /** What to type for it today, brackets and all. */
  source: string;
  /** The part of the page that it leads to, with its `#`. */
  heading?: string;
  /** Whom it means, by their present name. Missing if there is no such page. */
  target?: Pick<Mention, 'name' | 'page' | 'who'>;
  /** Whether `shown` is a name that the players may connect with the target. */
  open: boolean;
}

export type Piece = string | Reference;

function linksIn(text: string, known: (name: string) => unknown): TypedLink[] {
  return [...text.matchAll(LINK)].flatMap(({ 0: whole, 1: inside, index: from }) => {
    if (!inside?.trim()) return [];
    const to = from + whole.length;
    // A name may have a bar or a hash in it, so the longest that is known comes first.
    const cuts = [...inside.matchAll(/\\?\||#|$/g)].map(({ index }) => index);
    const cut = cuts.findLast((at) => known(inside.slice(0, at))) ?? cuts[0];
    const [heading = '', ...label] = inside.slice(cut).split(/\\?\|/);
    const name = inside.slice(0, cut).trim();
    return [{ from, to, name, heading, label: label.join('|').trim() || undefined }];
  });
}

/** The text, with whom each of its links means now. */
export function written(text: string, directory: Directory): Required<Writing> {
  const mentions = new Map<string, Mention>();
  for (const { name } of linksIn(text, (name) => lookUp(directory, name))) {
    const mention = lookUp(directory, name);
    if (mention) mentions.set(mention.name, mention);
  }
  return { text, mentions: [...mentions.values()] };
}

/** The names that are linked to and are nobody's yet, each once. */
export function unknownNames(texts: readonly string[], directory: Directory): string[] {
  const known = (name: string): unknown => lookUp(directory, name);
  const names = new Map<string, string>();
  for (const { name } of texts.flatMap((text) => linksIn(text, known))) {
    const fresh = !known(name) && !names.has(nameKey(name));
    if (fresh && pageNameField.safeParse(name).success) names.set(nameKey(name), name);
  }
  return [...names.values()];
}

/** A writing as runs of text and the references between them, with every rename applied. */
export function piecesOf({ text, mentions }: Writing, directory: Directory): Piece[] {
  if (!mentions) return [text];
  const byName = new Map(mentions.map((mention) => [nameKey(mention.name), mention]));
  const meant = (name: string): Mention | undefined => byName.get(nameKey(name));
  const pieces: Piece[] = [];
  let done = 0;
  for (const link of linksIn(text, meant)) {
    pieces.push(text.slice(done, link.from), referenceTo(link, meant(link.name), directory));
    done = link.to;
  }
  return [...pieces, text.slice(done)].filter((piece) => piece !== '');
}

interface Bearer {
  target: NonNullable<Reference['target']>;
  names: { id?: number; name: string; secret: boolean }[];
}

function bearerOf({ page: id, who }: Mention, directory: Directory): Bearer | undefined {
  const page = pageById(directory, id);
  const name = (page ?? directory.party.find((each) => each.id === who))?.name;
  if (name === undefined) return undefined;
  const names = [{ name, secret: false }, ...(page?.otherNames ?? [])];
  return { target: page ? { name, page: id } : { name, who }, names };
}

function referenceTo(link: TypedLink, mention: Mention | undefined, within: Directory): Reference {
  const { from, to, heading } = link;
  const bearer = mention && bearerOf(mention, within);
  if (!bearer) {
    const shown = link.label ?? link.name;
    return { from, to, shown, source: shown, open: false };
  }
  const { target, names } = bearer;
  // A name that the page still has stays: giving "the pilgrim" his true name must not unmask him.
  const now = findNamed(names, mention.name) ?? names.find(({ id }) => id === mention.other);
  const name = now?.name === mention.name ? link.name : (now?.name ?? target.name);
  const label = link.label ?? (now ? undefined : link.name);
  const shown = label ?? name;
  const source = `[[${name}${heading}${label === undefined ? '' : `|${label}`}]]`;
  return {
    from,
    to,
    shown,
    source,
    heading,
    target,
    open: findNamed(names, shown)?.secret === false,
  };
}

/** What the players may have of it: a secret name is only words, and leads nowhere. */
export function publicPieces(writing: Writing, directory: Directory): Piece[] {
  return piecesOf(writing, directory).map((piece) => {
    if (typeof piece === 'string') return piece;
    return piece.open ? { ...piece, heading: '', source: `[[${piece.shown}]]` } : piece.shown;
  });
}

/** The words alone, which give no secret name away. */
export function plainText(writing: Writing, directory: Directory): string {
  const words = piecesOf(writing, directory)
    .map((piece) => (typeof piece === 'string' ? piece : piece.shown))
    .join('');
  return writing.mentions ? unformatted(words) : words;
}

/** Without the commonest marks. It is for a line in a list, which is not worth loading a parser. */
function unformatted(markdown: string): string {
  return markdown
    .replace(/!\[([^[\]\n]*)\]\([^()\s]*\)/g, '($1)')
    .replace(/\[([^[\]\n]+)\]\([^()\s]*\)/g, '$1')
    .replace(/(?<![\w\\])(\*{1,3}|_{1,3}|~~|`)([^\s*_~`](?:[^*_~`\n]*[^\s*_~`])?)\1(?!\w)/g, '$2');
}

/** The text to go on typing in, with today's names. */
export function sourceText(writing: Writing, directory: Directory): string {
  return piecesOf(writing, directory)
    .map((piece) => (typeof piece === 'string' ? piece : piece.source))
    .join('');
}
