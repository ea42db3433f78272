import { matcher, ranked } from '../../base/search';
import { lookUp, type Directory } from './directory';
import { PAGE_KINDS, pageNameField, type PageKind } from './page';

/** A name that is being typed: `from` is at its `@` or `[[`, and `to` after all that it replaces. */
export interface Begun {
  from: number;
  to: number;
  typed: string;
}

export interface Completion {
  name: string;
  kind: PageKind | 'character';
  /** The page's own name, if this is one of its others. */
  of?: string;
  secret?: boolean;
  /** Set when there is no such page yet. */
  fresh?: boolean;
}

const BRACKETS = /\[\[([^[\]\n|]{0,120})$/;
/** Not in an address, and given up after four words or at the end of a clause. */
const AT = /(?<![\p{L}\p{N}])@((?:[^\s@[\],.;:!?]+ ){0,3}[^\s@[\],.;:!?]*)$/u;
const OFFERED = 6;

export function begunAt(text: string, caret: number): Begun | undefined {
  const before = text.slice(Math.max(0, caret - 125), caret);
  const brackets = BRACKETS.exec(before);
  const [whole, typed = ''] = brackets ?? AT.exec(before) ?? [];
  if (whole === undefined) return undefined;
  const rest = (brackets && /^[^[\]\n]*\]\]/.exec(text.slice(caret))?.[0]) ?? '';
  return { from: caret - whole.length, to: caret + rest.length, typed };
}

/** The names that it could be, newest first among equals, and then the pages that it could make. */
export function completions(typed: string, directory: Directory): Completion[] {
  const known = [
    ...directory.pages
      .toReversed()
      .flatMap(({ name, kind, otherNames }): Completion[] => [
        { name, kind },
        ...otherNames.map((other) => ({ name: other.name, kind, of: name, secret: other.secret })),
      ]),
    ...directory.party.map(({ name }): Completion => ({ name, kind: 'character' })),
  ];
  const match = matcher(typed);
  const found = ranked(known, ({ name }) => match(name)).slice(0, OFFERED);
  const name = pageNameField.safeParse(typed).data;
  if (name === undefined || lookUp(directory, name)) return found;
  return [...found, ...PAGE_KINDS.map((kind) => ({ name, kind, fresh: true }))];
}
