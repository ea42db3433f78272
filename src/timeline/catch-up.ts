import { workingCopy } from '../campaign/state';
import { ancestry, stateAt } from '../history/lineage';
import type { Log } from '../log/log';
import { contentsKey, openBook, type Book, type Contents } from './book';
import { foldEntry } from './fold';

/** How far back an undo or a new branch may have to start from. A prime, as for snapshots. */
const BIND_EVERY = 503;
/** The records read and folded between one wait for the log and the next. */
const SLICE = 256;
/** The share of the work that goes on finding which entries are on the branch. */
const FINDING = 0.3;

/** Is told the share done between slices, and may throw to stop the work. */
export type Progress = (share: number) => void;

export interface CatchUp {
  /** A book already open, which may be on the way to the tip. */
  known?: Book;
  /** Leaves the cache unread. */
  afresh?: boolean;
  progress?: Progress;
}

/** The index as of `tip`, folded on from the nearest entry for which there is one. */
export async function bookAt(log: Log, tip: number | null, how: CatchUp): Promise<Book> {
  const { book, missing } = await nearest(log, tip, how);
  if (missing.length === 0) return book;
  const state = workingCopy(await stateAt(log, book.contents.tip));
  const total = missing.length;
  while (missing.length > 0) {
    const from = missing.at(-1) as number;
    for (const record of await log.read(from, from + SLICE)) {
      if (record.kind !== 'entry' || record.n !== missing.at(-1)) continue;
      missing.pop();
      await foldEntry(book, state, record);
      if (record.n % BIND_EVERY === 0) await book.bind();
    }
    how.progress?.(1 - ((1 - FINDING) * missing.length) / total);
  }
  await log.cache.put(contentsKey('latest'), book.contents);
  return book;
}

/** A book on the way to `tip`, and the numbers of the entries after it, newest first. */
async function nearest(
  log: Log,
  tip: number | null,
  { known, afresh, progress }: CatchUp,
): Promise<{ book: Book; missing: number[] }> {
  const cached = async (entry: number | 'latest'): Promise<Book | undefined> => {
    const contents = afresh ? undefined : await log.cache.get<Contents>(contentsKey(entry));
    return contents && openBook(log.cache, contents);
  };
  const latest = known?.copy() ?? (await cached('latest'));
  const missing: number[] = [];
  if (latest?.contents.tip === tip) return { book: latest, missing };
  for await (const run of ancestry(log, tip)) {
    for (const { n } of run) {
      if (n === latest?.contents.tip) return { book: latest, missing };
      const book = n % BIND_EVERY === 0 && (await cached(n));
      if (book) return { book, missing };
      missing.push(n);
    }
    progress?.(FINDING * (1 - (missing.at(-1) ?? 0) / (tip || 1)));
  }
  return { book: openBook(log.cache), missing };
}
