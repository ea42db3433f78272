import type { Queue } from '../../src/base/queue';
import { asCopy } from '../../src/log/copies/copies';
import { NO_FILE } from '../../src/log/copies/folder';
import { freeName } from '../../src/log/copies/names';
import { campaignFileText } from '../../src/log/format/file';
import type { Head, Header, LogRecord } from '../../src/log/format/records';
import { blankSummary, summaryAfter, type CampaignSummary } from '../../src/log/format/summary';
import type { Database, Shelved } from './database';
import { host } from './host';
import { replaceRows } from './rows';

/** What the library tells the screen. */
export interface Listener {
  /** A campaign came, went or has a new cover. */
  changed(covers: CampaignSummary[]): void;
  /** Something was recovered, set aside or left unopened. */
  notice(message: string): void;
  /** Why the latest write was not stored, or nothing once one is. */
  failing(message: string | undefined): void;
  /** A campaign is being checked or rebuilt; nothing once that is over. */
  mending(share: number | undefined): void;
  /** A campaign's records moved on without its open `Log`, so it has to be opened again. */
  replaced(id: string): void;
}

/** The campaigns whose two copies are known to agree. Every write takes its turn. */
export interface Shelf {
  db: Database;
  campaigns: Map<string, Shelved>;
  /** The text of an action that was reported as failed but may have reached the file, by id. */
  doubts: Map<string, string>;
  enqueue: Queue;
  listener: Listener;
}

export function coverOf(records: readonly LogRecord[]): CampaignSummary {
  return summaryAfter(blankSummary(records[0] as Header), records);
}

export function shelvedOf(records: readonly LogRecord[], stamp: string): Shelved {
  return { cover: coverOf(records), head: records.at(-1) as Head, stamp };
}

/** The latest played first. */
export function covers({ campaigns }: Shelf): CampaignSummary[] {
  return [...campaigns.values()]
    .map(({ cover }) => cover)
    .sort((a, b) => b.changedAt - a.changedAt);
}

export function shelve(shelf: Shelf, shelved: Shelved): void {
  shelf.campaigns.set(shelved.cover.id, shelved);
  shelf.listener.changed(covers(shelf));
}

/** Stores a campaign that is not here yet. The host refuses if it has a file already. */
export async function addCampaign(
  shelf: Shelf,
  records: readonly LogRecord[],
): Promise<CampaignSummary> {
  const { stamp } = await host.write((records[0] as Header).id, NO_FILE, campaignFileText(records));
  const shelved = shelvedOf(records, stamp);
  await replaceRows(shelf.db, records, shelved);
  shelve(shelf, shelved);
  return shelved.cover;
}

/** Stores records under a new id, and under a name that tells them from the `rivals`. */
export function addCopy(
  shelf: Shelf,
  records: readonly LogRecord[],
  remark: string,
  rivals: readonly CampaignSummary[] = covers(shelf),
): Promise<CampaignSummary> {
  const name = freeName(coverOf(records).name, remark, rivals);
  return addCampaign(shelf, asCopy(records, { id: crypto.randomUUID(), name, at: Date.now() }));
}
