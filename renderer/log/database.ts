import { Dexie, type Table } from 'dexie';
import type { Cover } from '../../src/log/cover';
import type { Head } from '../../src/log/records';
import { refuse } from '../../src/refusal';

const VERSION = 1;

/** Where a campaign stands, and the stamp that its file had then. */
export interface Standing {
  cover: Cover;
  head: Head;
  stamp: string;
}

/** Keyed by the campaign's id and a number. */
type Texts = Table<string, [string, number]>;

export type Database = Dexie & {
  campaigns: Table<Standing, string>;
  /** Runs of records as JSON Lines. Few large rows are far quicker than many small ones. */
  blocks: Texts;
  /** Image records, by number. Each leaves an empty line in its block. */
  images: Texts;
  cache: Table<unknown, [campaign: string, key: string]>;
};

export async function openDatabase(folderId: string): Promise<Database> {
  const name = `waylog-${folderId}`;
  // Dexie would open a newer database and add our tables to it. It counts versions in tens.
  const found = (await indexedDB.databases()).find((database) => database.name === name);
  const version = Math.floor((found?.version ?? 0) / 10);
  if (version > VERSION) {
    refuse(
      `The campaigns here are in database version ${version}, from a newer Waylog; this one reads version ${VERSION}. Update Waylog to open them. Nothing has been changed.`,
    );
  }
  const db = new Dexie(name, { chromeTransactionDurability: 'strict', cache: 'disabled' });
  db.version(VERSION).stores({ campaigns: '', blocks: '', images: '', cache: '' });
  // Chromium fails the first opening of a damaged database as it deletes it.
  await db.open().catch(() => db.open());
  return db as Database;
}
