import { version } from '../../../package.json';
import type { Queue } from '../../../src/base/queue';
import { refuse } from '../../../src/base/refusal';
import { NO_FILE } from '../../../src/log/copies/folder';
import {
  asCopy,
  headerOf,
  lastHead,
  recordsOf,
  summaryOf,
  type StoredHistory,
} from '../../../src/log/copies/history';
import { freeName } from '../../../src/log/copies/names';
import { storedText } from '../../../src/log/format/file';
import { digest } from '../../../src/log/format/hashes';
import type { Head, WrittenRecord } from '../../../src/log/format/records';
import type { CampaignSummary } from '../../../src/log/format/summary';
import { stateAt } from '../../../src/log/ledger/lineage';
import { memoryLog, type Log } from '../../../src/log/ledger/log';
import { sliceBySlice, type Watch } from '../../ui/browser/slices';
import type { Database, CampaignRow } from '../db/database';
import { host } from '../host/host';
import { replaceRows } from '../db/rows';

/** What the library tells the screen. */
export interface Listener {
  /** A campaign came, went or has a new summary. */
  changed(summaries: CampaignSummary[]): void;
  /** Something was recovered, set aside or left unopened. */
  notice(message: string): void;
  /** A campaign was played in two places, and one line of play is now the named branch. */
  parted(summary: CampaignSummary, branch: string): void;
  /** Why the latest write was not stored, or nothing once one is. */
  failing(message: string | undefined): void;
  /** A campaign is being checked or rebuilt; nothing once that is over. */
  repairing(share: number | undefined): void;
  /** A campaign's records moved on without its open `Log`, so it has to be opened again. */
  replaced(id: string): void;
  /** A campaign is about to go for good, and must be closed at once. */
  emptied(id: string): void;
}

/** Why a campaign's copies are checked. */
export interface Occasion {
  /** An action that waits to be stored, so the campaign must be in today's format. */
  action?: { after: Head; records: readonly WrittenRecord[] };
  /** The caller only reads, so a copy that cannot be written need not stop it. */
  forReading?: boolean;
}

/** All that reads a whole campaign. Call them in the store's turn. They can be cancelled until they write. */
export interface LongJobs {
  /** Makes both copies agree. True if that has stored the occasion's action too. */
  repair(id: string, occasion: Occasion): Promise<boolean>;
  export(id: string): Promise<Blob>;
  import(file: Blob): Promise<CampaignSummary>;
  restore(id: string, at: number): Promise<CampaignSummary>;
  adoptStray(fileName: string): Promise<void>;
  /** Joins to this folder what the database with that key has of the campaign. */
  takeFromDatabase(id: string, key: string): Promise<void>;
}

/** The campaigns that are open to the DM. Every write takes its turn. */
export interface CampaignStore {
  db: Database;
  campaigns: Map<string, CampaignRow>;
  /** Those whose two copies could not be made to agree. They are read from memory until they can. */
  held: Map<string, Log>;
  /** The text of an action that was reported as failed but may have reached the file, by id. */
  unconfirmed: Map<string, string>;
  /** The ids that the database has marked as emptied from the bin. */
  emptied: Set<string>;
  enqueue: Queue;
  listener: Listener;
  jobs(watch?: Watch): LongJobs;
  /** It is a worker's, and ends with its job, so it can hold no campaign. */
  inWorker?: boolean;
}

export function rowIn(store: CampaignStore, id: string): CampaignRow {
  return store.campaigns.get(id) ?? refuse('That campaign is not here.');
}

export function checkOf(cover: CampaignSummary): string {
  return digest(JSON.stringify(cover));
}

/** The row of a campaign that ends in these records. */
export function rowOf(
  stored: StoredHistory,
  stamp: string,
  cover = summaryOf(stored),
): CampaignRow {
  const sum = stored.at(-1)?.sum;
  return { cover, head: lastHead(stored), stamp, sum, check: checkOf(cover), writer: version };
}

/** The latest played first. */
export function summaries({ campaigns }: CampaignStore): CampaignSummary[] {
  return [...campaigns.values()]
    .map(({ cover }) => cover)
    .sort((a, b) => b.changedAt - a.changedAt);
}

export function summariesBut(store: CampaignStore, id: string): CampaignSummary[] {
  return summaries(store).filter((summary) => summary.id !== id);
}

export function register(store: CampaignStore, row: CampaignRow): void {
  store.campaigns.set(row.cover.id, row);
  store.listener.changed(summaries(store));
}

/** Fewer records than this are folded in no time. */
const WORTH_SNAPSHOTS = 2000;

/** Folds a history that has just been stored while it is at hand, so that opening it need not. */
export async function storeSnapshots(db: Database, history: StoredHistory): Promise<void> {
  if (history.length < WORTH_SNAPSHOTS) return;
  const { id } = headerOf(history);
  const made: [string, unknown][] = [];
  const put = async (...each: [string, unknown]): Promise<void> => void made.push(each);
  try {
    const log = memoryLog(recordsOf(history));
    await stateAt({ ...log, cache: { ...log.cache, put } }, log.head.tip);
    await db.transaction('rw', db.cache, () =>
      Promise.all(made.map(([key, state]) => db.cache.put(state, [id, key]))),
    );
  } catch {
    // They are only a cache, and a campaign that cannot be folded says so as it is opened.
  }
}

/** Stores a campaign that is not here yet. The host refuses if it has a file already. */
export async function addCampaign(
  store: CampaignStore,
  history: StoredHistory,
): Promise<CampaignSummary> {
  const { stamp } = await host.write(headerOf(history).id, NO_FILE, storedText(history));
  const row = rowOf(history, stamp);
  await replaceRows(store.db, history, row);
  await storeSnapshots(store.db, history);
  register(store, row);
  return row.cover;
}

/** Stores a history under a new id, and under a name that tells it from the `rivals`. */
export async function addCopy(
  store: CampaignStore,
  history: StoredHistory,
  remark: string,
  rivals: readonly CampaignSummary[] = summaries(store),
): Promise<CampaignSummary> {
  const name = freeName(summaryOf(history).name, remark, rivals);
  const copying = asCopy(history, { id: crypto.randomUUID(), name, at: Date.now() });
  return addCampaign(store, await sliceBySlice(copying));
}
