import type { Cache } from '../../../log/ledger/log';
import { noTotals, type Day, type Rows, type Totals } from './rows';

/** Changes whenever a row's shape or meaning does, which retires all that is cached. */
const PREFIX = 'timeline/6';
const PAGE_ROWS = 64;

type Table = keyof Rows;
type Page = Record<number, unknown>;

/** The index as of one entry. An entry's past never changes, so this never goes stale. */
export interface IndexManifest {
  tip: number | null;
  totals: Totals;
  /** For each page in the cache, the entry as of which it was put there. */
  flushed: Record<string, number>;
  /** The pages that have changed since. */
  dirty: Record<string, Page>;
}

/** Rows in pages, so that reading a month costs the same however long the campaign is. */
export interface PagedIndex {
  readonly manifest: IndexManifest;
  /** The numbers of a table's pages that hold any row from `from` to `to`, in order. */
  pages(table: Table, from: number, to: number): number[];
  read<T extends Table>(table: T, page: number): Promise<Rows[T][]>;
  /** A row to change in place. With no `blank`, it must be there, unless this is of the latest days. */
  edit<T extends Table>(table: T, row: number, blank?: Rows[T]): Promise<Rows[T]>;
  /** Moves the dirty pages to the cache, and leaves the manifest there under their entry. */
  flush(): Promise<void>;
  /** An index to write on, which leaves this one as it is. */
  copy(): PagedIndex;
}

/** Thrown when the cache has lost a page. */
export class MissingPage extends Error {}

export function manifestKey(entry: number | 'latest'): string {
  return `${PREFIX}/manifest/${entry}`;
}

export function openIndex(
  cache: Cache,
  from?: IndexManifest,
  held = new Map<string, Page>(),
): PagedIndex {
  const manifest: IndexManifest = {
    tip: from?.tip ?? null,
    totals: structuredClone(from?.totals) ?? noTotals(),
    flushed: { ...from?.flushed },
    dirty: { ...from?.dirty },
  };
  const own = new Set<string>();
  const keyOf = (name: string): string => `${PREFIX}/${name}/${manifest.flushed[name]}`;
  const pageOf = (row: number): number => Math.floor(row / PAGE_ROWS);

  async function load(name: string): Promise<Page> {
    if (manifest.dirty[name] || !(name in manifest.flushed)) return manifest.dirty[name] ?? {};
    const page = held.get(keyOf(name)) ?? (await cache.get<Page>(keyOf(name)));
    if (!page) throw new MissingPage(name);
    held.set(keyOf(name), page);
    return page;
  }

  return {
    manifest,
    pages: (table, from, to) =>
      [...new Set([...Object.keys(manifest.flushed), ...Object.keys(manifest.dirty)])]
        .filter((name) => name.startsWith(table))
        .map((name) => Number(name.slice(table.length + 1)))
        .filter((page) => page >= pageOf(from) && page <= pageOf(to))
        .sort((a, b) => a - b),
    read: async <T extends Table>(table: T, page: number) =>
      Object.values(await load(`${table}/${page}`)) as Rows[T][],
    async edit<T extends Table>(table: T, row: number, blank?: Rows[T]) {
      const name = `${table}/${pageOf(row)}`;
      if (!own.has(name)) manifest.dirty[name] = structuredClone(await load(name));
      own.add(name);
      // Counted from the page's start, since only keys from 0 up keep themselves in order.
      const [page, place] = [manifest.dirty[name] as Page, row - pageOf(row) * PAGE_ROWS];
      return (blank ? (page[place] ??= blank) : page[place]) as Rows[T];
    },
    async flush() {
      const tip = manifest.tip as number;
      const puts: Promise<void>[] = [];
      for (const [name, page] of Object.entries(manifest.dirty)) {
        held.delete(keyOf(name));
        manifest.flushed[name] = tip;
        held.set(keyOf(name), page);
        puts.push(cache.put(keyOf(name), page));
      }
      manifest.dirty = {};
      own.clear();
      await Promise.all([...puts, cache.put(manifestKey(tip), structuredClone(manifest))]);
    },
    copy: () => openIndex(cache, manifest, new Map(held)),
  };
}

/** The rows of every page that holds any from `from` to `to`, in order. */
export async function rowsOf<T extends Table>(
  index: PagedIndex,
  table: T,
  from = -Infinity,
  to = Infinity,
): Promise<Rows[T][]> {
  const pages = index.pages(table, from, to).map((page) => index.read(table, page));
  return (await Promise.all(pages)).flat() as Rows[T][];
}

/** A day's row, to change in place. */
export function dayIn(index: PagedIndex, date: number): Promise<Day> {
  const { totals } = index.manifest;
  totals.first = Math.min(totals.first, date);
  totals.last = Math.max(totals.last, date);
  return index.edit('days', date, { date });
}
