import type { Head, ImageRecord, LogRecord, WrittenRecord } from '../format/records';
import { blankSummary, summaryAfter, type CampaignSummary } from '../format/summary';
import { addInFull } from '../format/variants';

/** Snapshots and indexes. Any of it may vanish at any time, and a failed `put` is no error. */
export interface Cache {
  get<T>(key: string): Promise<T | undefined>;
  put(key: string, value: unknown): Promise<void>;
}

/** One campaign's records, wherever they are kept. */
export interface Log {
  readonly summary: CampaignSummary;
  /** The last record, which is always a head. */
  readonly head: Head;
  readonly cache: Cache;
  /** The records numbered `from` up to but not including `to`, in order, without the images. */
  read(from: number, to: number): Promise<LogRecord[]>;
  image(hash: string): Promise<ImageRecord | undefined>;
  /** Stores one action, which ends in a head, whole or not at all. Rejects if it is not stored. */
  append(records: readonly WrittenRecord[]): Promise<void>;
}

export interface MemoryLog extends Log {
  readonly records: readonly LogRecord[];
}

/** A log held in an array, for the command line and for building a campaign before it is stored. */
export function memoryLog(initial: readonly WrittenRecord[]): MemoryLog {
  const records: LogRecord[] = [];
  addInFull(records, initial);
  const [header] = records;
  if (header?.kind !== 'campaign') throw new Error('A log begins with its header.');
  let summary = summaryAfter(blankSummary(header), records);
  const cached = new Map<string, unknown>();
  return {
    records,
    get summary() {
      return summary;
    },
    get head() {
      return records.at(-1) as Head;
    },
    cache: {
      get: async <T>(key: string) => cached.get(key) as T | undefined,
      put: async (key, value) => void cached.set(key, value),
    },
    read: async (from, to) => records.slice(from, to).filter(({ kind }) => kind !== 'image'),
    image: async (hash) => records[summary.images[hash] ?? -1] as ImageRecord | undefined,
    append: async (added) => {
      addInFull(records, added);
      summary = summaryAfter(summary, added);
    },
  };
}
