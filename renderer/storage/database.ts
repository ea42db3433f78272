import { Dexie, type Table } from 'dexie';
import { refuse } from '../../src/base/refusal';
import type { Head } from '../../src/log/format/records';
import type { CampaignSummary } from '../../src/log/format/summary';

const VERSION = 1;

/** Where a campaign stands, and the stamp that its file had then. */
export interface CampaignRow {
  /** The summary, under the key that it is stored by. */
  cover: CampaignSummary;
  head: Head;
  stamp: string;
}

/** Keyed by the campaign's id and a number. */
type Texts = Table<string, [string, number]>;

export type Database = Dexie & {
  campaigns: Table<CampaignRow, string>;
  /** Runs of records as JSON Lines. Few large rows are far quicker than many small ones. */
  blocks: Texts;
  /** Image records, by number. Each leaves an empty line in its block. */
  images: Texts;
  cache: Table<unknown, [campaign: string, key: string]>;
};

/** Chromium's separate stores within one origin, which TypeScript does not know yet. */
interface Buckets {
  storageBuckets: { open(name: string): Promise<{ indexedDB: IDBFactory }> };
}

/**
 * Chromium meets most damage by failing once as it deletes the store. With some, such as a spoilt
 * CURRENT file, it can never open or delete it again, and only a bucket is left to work in.
 */
export async function workingStore(): Promise<IDBFactory> {
  try {
    await indexedDB.databases().catch(() => indexedDB.databases());
    return indexedDB;
  } catch (error) {
    if (!('storageBuckets' in navigator)) throw error;
    return (await (navigator as Buckets).storageBuckets.open('spare')).indexedDB;
  }
}

export async function openDatabase(folderId: string): Promise<Database> {
  const name = `waylog-${folderId}`;
  const store = await workingStore();
  // Dexie would open a newer database and add our tables to it. It counts versions in tens.
  const found = (await store.databases()).find((database) => database.name === name);
  const version = Math.floor((found?.version ?? 0) / 10);
  if (version > VERSION) {
    refuse(
      `The campaigns here are in database version ${version}, from a newer Waylog; this one reads version ${VERSION}. Update Waylog to open them. Nothing has been changed.`,
    );
  }
  const db = new Dexie(name, {
    indexedDB: store,
    chromeTransactionDurability: 'strict',
    cache: 'disabled',
  });
  db.version(VERSION).stores({ campaigns: '', blocks: '', images: '', cache: '' });
  return (await db.open()) as Database;
}
