import { Dexie, type Table } from 'dexie';
import { refuse } from '../../../src/base/refusal';
import type { Head } from '../../../src/log/format/records';
import type { CampaignSummary } from '../../../src/log/format/summary';

/** Version 2 holds format 2, which release 1 would take for damage, and so must not open. */
const VERSION = 2;

/** A folder's id, and a number if that folder is a copy of another that is still in use. */
const NAME = /^waylog-(?<key>(?<folderId>[\da-f-]{36})(-\d+)?)$/i;

/** Where a campaign stands, and the stamp that its file had then. */
export interface CampaignRow {
  /** The summary, under the key that it is stored by. */
  cover: CampaignSummary;
  head: Head;
  stamp: string;
  /** The head's sum, which the next action's hash follows from. Format 1 has none. */
  sum?: string;
  /** The summary's digest, since nothing else would tell a damaged seed from the true one. */
  check?: string;
  /** The version of the Waylog that wrote it. Release 1 did not say. */
  writer?: string;
}

/** Keyed by the campaign's id and a number. */
type Texts = Table<string, [string, number]>;

export type Database = Dexie & {
  campaigns: Table<CampaignRow, string>;
  /** Runs of records: see block.ts. Few large rows are far quicker than many small ones. */
  blocks: Texts;
  /** Image records, by number. Each leaves an empty line in its block. */
  images: Texts;
  cache: Table<unknown, [campaign: string, key: string]>;
  /** The `path` of the folder that it belongs to, what has been seen in other databases, and what was emptied. */
  about: Table<string, string>;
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

/** The key that it was opened by. */
export const keyOf = (db: Database): string => db.name.replace('waylog-', '');

export async function openDatabase(key: string): Promise<Database> {
  const name = `waylog-${key}`;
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
  db.version(VERSION)
    .stores({ campaigns: '', blocks: '', images: '', cache: '', about: '' })
    .upgrade((transaction) => transaction.table('cache').clear());
  return (await db.open()) as Database;
}

/** A database of campaigns in this profile. Release 1 did not note its folder's `path`. */
export interface ListedDatabase {
  key: string;
  folderId: string;
  path?: string;
}

/** Reads a database as it is, without raising its version: an older Waylog may still use it. */
export async function lookInto<T>(key: string, read: (db: Database) => Promise<T>): Promise<T> {
  const db = new Dexie(`waylog-${key}`, { indexedDB: await workingStore(), cache: 'disabled' });
  try {
    // Dexie puts tables in place as properties only when it is given their schema.
    for (const table of (await db.open()).tables) Object.assign(db, { [table.name]: table });
    return await read(db as Database);
  } finally {
    db.close();
  }
}

/** Those that this Waylog can read. */
export async function listDatabases(): Promise<ListedDatabase[]> {
  const listed: ListedDatabase[] = [];
  for (const { name = '', version = 0 } of await (await workingStore()).databases()) {
    const { key, folderId } = NAME.exec(name)?.groups ?? {};
    if (!key || !folderId || Math.floor(version / 10) > VERSION) continue;
    const path = await lookInto(key, (db) => db.table('about').get('path')).catch(() => {});
    listed.push({ key, folderId, path });
  }
  return listed;
}
