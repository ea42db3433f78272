import type { Queue } from '../../src/base/queue';
import { asCopy } from '../../src/log/copies/copies';
import { NO_FILE } from '../../src/log/copies/folder';
import { freeName } from '../../src/log/copies/names';
import { campaignFileText } from '../../src/log/format/file';
import type { Head, Header, LogRecord } from '../../src/log/format/records';
import { blankSummary, summaryAfter, type CampaignSummary } from '../../src/log/format/summary';
import type { Database, CampaignRow } from './database';
import { host } from './host';
import { replaceRows } from './rows';

/** What the library tells the screen. */
export interface Listener {
  /** A campaign came, went or has a new summary. */
  changed(summaries: CampaignSummary[]): void;
  /** Something was recovered, set aside or left unopened. */
  notice(message: string): void;
  /** Why the latest write was not stored, or nothing once one is. */
  failing(message: string | undefined): void;
  /** A campaign is being checked or rebuilt; nothing once that is over. */
  repairing(share: number | undefined): void;
  /** A campaign's records moved on without its open `Log`, so it has to be opened again. */
  replaced(id: string): void;
}

/** The campaigns whose two copies are known to agree. Every write takes its turn. */
export interface CampaignStore {
  db: Database;
  campaigns: Map<string, CampaignRow>;
  /** The text of an action that was reported as failed but may have reached the file, by id. */
  unconfirmed: Map<string, string>;
  enqueue: Queue;
  listener: Listener;
}

export function summaryOf(records: readonly LogRecord[]): CampaignSummary {
  return summaryAfter(blankSummary(records[0] as Header), records);
}

export function rowOf(records: readonly LogRecord[], stamp: string): CampaignRow {
  return { cover: summaryOf(records), head: records.at(-1) as Head, stamp };
}

/** The latest played first. */
export function summaries({ campaigns }: CampaignStore): CampaignSummary[] {
  return [...campaigns.values()]
    .map(({ cover }) => cover)
    .sort((a, b) => b.changedAt - a.changedAt);
}

export function register(store: CampaignStore, row: CampaignRow): void {
  store.campaigns.set(row.cover.id, row);
  store.listener.changed(summaries(store));
}

/** Stores a campaign that is not here yet. The host refuses if it has a file already. */
export async function addCampaign(
  store: CampaignStore,
  records: readonly LogRecord[],
): Promise<CampaignSummary> {
  const { stamp } = await host.write((records[0] as Header).id, NO_FILE, campaignFileText(records));
  const row = rowOf(records, stamp);
  await replaceRows(store.db, records, row);
  register(store, row);
  return row.cover;
}

/** Stores records under a new id, and under a name that tells them from the `rivals`. */
export function addCopy(
  store: CampaignStore,
  records: readonly LogRecord[],
  remark: string,
  rivals: readonly CampaignSummary[] = summaries(store),
): Promise<CampaignSummary> {
  const name = freeName(summaryOf(records).name, remark, rivals);
  return addCampaign(store, asCopy(records, { id: crypto.randomUUID(), name, at: Date.now() }));
}
