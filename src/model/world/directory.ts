import { findNamed, nameKey } from '../../base/fields';
import type { Character } from '../party/character';
import type { WorldPage } from './page';
import type { Mention } from './writing';

/** Everybody and everywhere that can be mentioned. A campaign's state is one. */
export interface Directory {
  pages: readonly WorldPage[];
  party: readonly Pick<Character, 'id' | 'name'>[];
}

/** A list of pages is replaced and never edited, so what is worked out from one stays true. */
function perList<T>(make: (pages: readonly WorldPage[]) => T): typeof make {
  const made = new WeakMap<readonly WorldPage[], T>();
  return (pages) => {
    if (!made.has(pages)) made.set(pages, make(pages));
    return made.get(pages) as T;
  };
}

const byId = perList((pages) => new Map(pages.map((page) => [page.id, page])));

const byName = perList((pages) => {
  const names = new Map<string, Mention>();
  for (const { id: page, name, otherNames } of pages) {
    names.set(nameKey(name), { name, page });
    for (const { id, name } of otherNames) names.set(nameKey(name), { name, page, other: id });
  }
  return names;
});

export function pageById(
  { pages }: Pick<Directory, 'pages'>,
  id: number | undefined,
): WorldPage | undefined {
  return id === undefined ? undefined : byId(pages).get(id);
}

/** The page that goes by this name, or has it among its other names. */
export function pageNamed(within: Pick<Directory, 'pages'>, name: string): WorldPage | undefined {
  return pageById(within, byName(within.pages).get(nameKey(name))?.page);
}

export function lookUp({ pages, party }: Directory, name: string): Mention | undefined {
  const character = findNamed(party, name);
  return (
    byName(pages).get(nameKey(name)) ?? (character && { name: character.name, who: character.id })
  );
}
