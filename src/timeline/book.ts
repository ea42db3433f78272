import type { Cache } from '../log/log';
import { noTotals, type Rows, type Totals } from './rows';

/** Changes whenever a row's shape or meaning does, which retires all that is cached. */
const PREFIX = 'timeline/2';
const PAGE_ROWS = 64;

type Table = keyof Rows;
type Page = Record<number, unknown>;

/** The index as of one entry. An entry's past never changes, so this never goes stale. */
export interface Contents {
  tip: number | null;
  totals: Totals;
  /** For each page in the cache, the entry as of which it was put there. */
  bound: Record<string, number>;
  /** The pages that have changed since. */
  loose: Record<string, Page>;
}

/** Rows in pages, so that reading a month costs the same however long the campaign is. */
export interface Book {
  readonly contents: Contents;
  /** The numbers of a table's pages that hold any row from `from` to `to`, in order. */
  pages(table: Table, from: number, to: number): number[];
  read<T extends Table>(table: T, page: number): Promise<Rows[T][]>;
  /** A row to change in place. With no `blank`, it must be there. */
  edit<T extends Table>(table: T, row: number, blank?: Rows[T]): Promise<Rows[T]>;
  /** Moves the loose pages to the cache, and leaves the contents there under their entry. */
  bind(): Promise<void>;
  /** A book to write on, which leaves this one as it is. */
  copy(): Book;
}

/** Thrown when the cache has lost a page. */
export class MissingPage extends Error {}

export function contentsKey(entry: number | 'latest'): string {
  return `${PREFIX}/contents/${entry}`;
}

export function openBook(cache: Cache, from?: Contents, held = new Map<string, Page>()): Book {
  const contents: Contents = {
    tip: from?.tip ?? null,
    totals: structuredClone(from?.totals) ?? noTotals(),
    bound: { ...from?.bound },
    loose: { ...from?.loose },
  };
  const own = new Set<string>();
  const keyOf = (name: string): string => `${PREFIX}/${name}/${contents.bound[name]}`;
  const pageOf = (row: number): number => Math.floor(row / PAGE_ROWS);

  async function load(name: string): Promise<Page> {
    if (contents.loose[name] || !(name in contents.bound)) return contents.loose[name] ?? {};
    const page = held.get(keyOf(name)) ?? (await cache.get<Page>(keyOf(name)));
    if (!page) throw new MissingPage(name);
    held.set(keyOf(name), page);
    return page;
  }

  return {
    contents,
    pages: (table, from, to) =>
      Object.keys({ ...contents.bound, ...contents.loose })
        .filter((name) => name.startsWith(table))
        .map((name) => Number(name.slice(table.length + 1)))
        .filter((page) => page >= pageOf(from) && page <= pageOf(to))
        .sort((a, b) => a - b),
    read: async <T extends Table>(table: T, page: number) =>
      Object.values(await load(`${table}/${page}`)) as Rows[T][],
    async edit<T extends Table>(table: T, row: number, blank?: Rows[T]) {
      const name = `${table}/${pageOf(row)}`;
      if (!own.has(name)) contents.loose[name] = structuredClone(await load(name));
      own.add(name);
      // Counted from the page's start, since only keys from 0 up keep themselves in order.
      return ((contents.loose[name] as Page)[row - pageOf(row) * PAGE_ROWS] ??= blank) as Rows[T];
    },
    async bind() {
      const tip = contents.tip as number;
      for (const [name, page] of Object.entries(contents.loose)) {
        held.delete(keyOf(name));
        contents.bound[name] = tip;
        held.set(keyOf(name), page);
        await cache.put(keyOf(name), page);
      }
      contents.loose = {};
      own.clear();
      await cache.put(contentsKey(tip), structuredClone(contents));
    },
    copy: () => openBook(cache, contents, new Map(held)),
  };
}
