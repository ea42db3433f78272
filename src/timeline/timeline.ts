import type { Log } from '../log/log';
import type { Trail } from '../maps/trail';
import { MissingPage, type Book } from './book';
import { bookAt, type Progress } from './catch-up';
import type { Day, Levels, Session, Totals } from './rows';

/** The rows of a run of days, in order, and how things stood before the first. */
export interface Stretch {
  days: Day[];
  before?: Levels;
}

/** One branch's days and game sessions, as of one entry. It holds only the pages that were read. */
export interface Timeline {
  readonly totals: Totals;
  days(from: number, to: number): Promise<Stretch>;
  sessions(from: number, to: number): Promise<Session[]>;
  /** What the journeys that have ended left on the maps, oldest first. */
  trails(): Promise<Trail[]>;
  /** The timeline as of another entry, on any branch. */
  at(tip: number | null, progress?: Progress): Promise<Timeline>;
}

export async function openTimeline(
  log: Log,
  tip: number | null,
  progress?: Progress,
  known?: Book,
): Promise<Timeline> {
  let rebuilt: Promise<Book> | undefined;

  /** A rebuilt book holds every page itself, so the cache cannot fail it twice. */
  async function rebuild(error: unknown): Promise<Book> {
    if (!(error instanceof MissingPage)) throw error;
    return (book = await (rebuilt ??= bookAt(log, tip, { afresh: true, progress })));
  }

  let book: Book;
  book = await bookAt(log, tip, { known, progress }).catch(rebuild);
  const reading = <T>(read: (book: Book) => Promise<T>): Promise<T> =>
    read(book).catch((error) => rebuild(error).then(read));

  return {
    totals: book.contents.totals,
    days: (from, to) => reading((book) => daysIn(book, from, to)),
    sessions: (from, to) =>
      reading(async (book) => {
        const pages = book.pages('sessions', from, to).map((page) => book.read('sessions', page));
        const sessions = (await Promise.all(pages)).flat();
        return sessions.filter(({ number }) => number >= from && number <= to);
      }),
    trails: () =>
      reading(async (book) => {
        const pages = book.pages('trails', 0, Infinity).map((page) => book.read('trails', page));
        return (await Promise.all(pages)).flat();
      }),
    at: (next, progress) => openTimeline(log, next, progress, book),
  };
}

async function daysIn(book: Book, from: number, to: number): Promise<Stretch> {
  const days: Day[] = [];
  for (const page of book.pages('days', from, to)) {
    for (const day of await book.read('days', page)) {
      if (day.date >= from && day.date <= to) days.push(day);
    }
  }
  for (const page of book.pages('days', -Infinity, from).reverse()) {
    const rows = await book.read('days', page);
    const before = rows.findLast(({ date, levels }) => date < from && levels)?.levels;
    if (before) return { days, before };
  }
  return { days };
}
