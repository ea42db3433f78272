import { version } from '../../package.json';
import type { Queue } from '../../src/base/queue';
import { refuse } from '../../src/base/refusal';
import { NO_FILE } from '../../src/log/copies/folder';
import {
  asCopy,
  headerOf,
  lastHead,
  summaryOf,
  type StoredHistory,
} from '../../src/log/copies/history';
import { freeName } from '../../src/log/copies/names';
import { storedText } from '../../src/log/format/file';
import { digest } from '../../src/log/format/hashes';
import type { CampaignSummary } from '../../src/log/format/summary';
import type { Log } from '../../src/log/ledger/log';
import { sliceBySlice } from '../ui/browser/slices';
import type { Database, CampaignRow } from './database';
import { host } from './host';
import { replaceRows } from './rows';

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

/** Stores a campaign that is not here yet. The host refuses if it has a file already. */
export async function addCampaign(
  store: CampaignStore,
  history: StoredHistory,
): Promise<CampaignSummary> {
  const { stamp } = await host.write(headerOf(history).id, NO_FILE, storedText(history));
  const row = rowOf(history, stamp);
  await replaceRows(store.db, history, row);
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
