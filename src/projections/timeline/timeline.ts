import type { Trail } from '../../campaign/queries/trail';
import type { Log } from '../../log/ledger/log';
import { indexAt, type OnProgress } from './index/catch-up';
import { latestDays } from './index/latest-days';
import { MissingPage, rowsOf, type PagedIndex } from './index/paged-index';
import type {
  Day,
  JourneyRow,
  Levels,
  NoteRow,
  Rows,
  Session,
  TellingRow,
  Totals,
} from './index/rows';
import { recordedTrail, totalsWith, withRecorded } from './recorded';

/** The rows of a run of days, in order, and how things stood before the first. */
export interface DayRange {
  days: Day[];
  before?: Levels;
}

/** One branch's days and game sessions, as of one entry. It holds only the pages that were read. */
export interface Timeline {
  readonly totals: Totals;
  days(from: number, to: number): Promise<DayRange>;
  sessions(from: number, to: number): Promise<Session[]>;
  /** What the journeys that have ended left on the maps, oldest first. */
  trails(): Promise<Trail[]>;
  /** Every note that stands, every telling, and every journey that was played, oldest first. */
  notes(): Promise<NoteRow[]>;
  tellings(): Promise<TellingRow[]>;
  journeys(): Promise<JourneyRow[]>;
  /** The timeline as of another entry, on any branch. */
  at(tip: number | null, progress?: OnProgress): Promise<Timeline>;
}

export async function openTimeline(
  log: Log,
  tip: number | null,
  progress?: OnProgress,
  known?: PagedIndex,
): Promise<Timeline> {
  let rebuilt: Promise<PagedIndex> | undefined;

  /** A rebuilt index holds every page itself, so the cache cannot fail it twice. */
  async function rebuild(error: unknown): Promise<PagedIndex> {
    if (!(error instanceof MissingPage)) throw error;
    return (index = await (rebuilt ??= indexAt(log, tip, { afresh: true, progress })));
  }

  let index: PagedIndex;
  index = await indexAt(log, tip, { known, progress }).catch(rebuild);
  const reading = <T>(read: (index: PagedIndex) => Promise<T>): Promise<T> =>
    read(index).catch((error) => rebuild(error).then(read));

  const all = <T extends keyof Rows>(table: T, from?: number, to?: number): Promise<Rows[T][]> =>
    reading((index) => rowsOf(index, table, from, to));
  const recorded = (await all('recorded')).flatMap(({ journey }) => journey ?? []);

  return {
    totals: totalsWith(index.manifest.totals, recorded),
    async days(from, to) {
      const range = await reading((index) => daysIn(index, from, to));
      return { ...range, days: withRecorded(range.days, recorded, from, to) };
    },
    sessions: async (from, to) =>
      (await all('sessions', from, to)).filter(({ number }) => number >= from && number <= to),
    trails: async () =>
      [...(await all('trails')), ...recorded.flatMap(recordedTrail)].sort(
        (a, b) => a.endedOn - b.endedOn,
      ),
    notes: async () => (await all('notes')).filter(({ struck }) => !struck),
    tellings: () => all('tellings'),
    journeys: () => all('journeys'),
    at: (next, progress) => openTimeline(log, next, progress, index),
  };
}

/** Reads the latest days. The timeline has those at once, and waits for the `whole` for anything else. Its totals are theirs alone. */
export async function earlyTimeline(
  log: Log,
  tip: number | null,
): Promise<(whole: Promise<Timeline>) => Timeline> {
  const latest = await latestDays(log, tip);
  return (whole) => ({
    totals: latest.index.manifest.totals,
    days: async (from, to) =>
      from < latest.from ? (await whole).days(from, to) : daysIn(latest.index, from, to),
    sessions: async (from, to) => (await whole).sessions(from, to),
    trails: async () => (await whole).trails(),
    notes: async () => (await whole).notes(),
    tellings: async () => (await whole).tellings(),
    journeys: async () => (await whole).journeys(),
    at: (next, progress) => openTimeline(log, next, progress),
  });
}

async function daysIn(index: PagedIndex, from: number, to: number): Promise<DayRange> {
  const days: Day[] = [];
  for (const page of index.pages('days', from, to)) {
    for (const day of await index.read('days', page)) {
      if (day.date >= from && day.date <= to) days.push(day);
    }
  }
  for (const page of index.pages('days', -Infinity, from).reverse()) {
    const rows = await index.read('days', page);
    const before = rows.findLast(({ date, levels }) => date < from && levels)?.levels;
    if (before) return { days, before };
  }
  return { days };
}
