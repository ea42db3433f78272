import type { Folder } from '../../../src/log/copies/folder';
import { sameHead } from '../../../src/log/copies/history';
import {
  lookInto,
  openDatabase,
  type CampaignRow,
  type Database,
  type ListedDatabase,
} from '../db/database';
import { emptiedIn } from './emptied';
import { host } from '../host/host';
import { readInSlices } from './reading';
import { reasonOf } from '../host/reason';
import { readableText } from '../db/rows';
import type { CampaignStore } from './store';
import { takeIn } from './transfer';

// A database is named by its folder's id, so it outlives a folder that is deleted or replaced.

/** A campaign that is in the database of a folder that is gone, and not all in this one. */
export interface Found {
  id: string;
  name: string;
  changedAt: number;
  /** The DM has been told of it, and let it be. */
  declined: boolean;
  /** Where it is, and which head it ends in there. */
  places: { key: string; end: string }[];
}

const inUse = async ({ path, folderId }: ListedDatabase): Promise<boolean> =>
  path !== undefined && host.isAnotherFolder(path, folderId);

/** A copy of a folder has its id too, and gets a database of its own while both are in use. */
export async function openOwnDatabase(
  folder: Folder,
  listed: readonly ListedDatabase[],
): Promise<Database> {
  const kin = listed.filter(({ folderId }) => folderId === folder.id);
  const own = kin.find(({ path }) => path === folder.path);
  if (own) return openDatabase(own.key);
  for (let copy = 1; ; copy++) {
    const key = copy === 1 ? folder.id : `${folder.id}-${copy}`;
    const taken = kin.find((each) => each.key === key);
    if (taken && (await inUse(taken))) continue;
    const db = await openDatabase(key);
    // With no room even for this, the campaigns can still be read.
    await db.about.put(folder.path, 'path').catch(() => {});
    return db;
  }
}

/** What was emptied from the bin in the folders that this one has replaced, and is not yet here. */
export async function emptiedBefore(
  store: CampaignStore,
  folder: Folder,
  listed: readonly ListedDatabase[],
): Promise<string[]> {
  const replaced = listed.filter(
    ({ path, folderId }) => path === folder.path && folderId !== folder.id,
  );
  const marked = replaced.map(({ key }) => lookInto(key, emptiedIn).catch(() => []));
  return (await Promise.all(marked)).flat().filter((id) => !store.emptied.has(id));
}

const noteKey = (what: 'taken' | 'declined', key: string, id: string): string =>
  `${what}/${key}/${id}`;

async function note(
  store: CampaignStore,
  what: 'taken' | 'declined',
  { id, places }: Found,
): Promise<void> {
  for (const { key, end } of places) await store.db.about.put(end, noteKey(what, key, id));
}

export const decline = (store: CampaignStore, found: Found): Promise<void> =>
  note(store, 'declined', found);

export async function takeFromDatabase(
  store: CampaignStore,
  id: string,
  key: string,
): Promise<void> {
  const lines = await readInSlices(await lookInto(key, (db) => readableText(db, id)));
  const outcome = await takeIn(store, id, lines, 'recovered');
  store.listener.notice(`This computer’s copy from an earlier data folder ${outcome}`);
}

/** Joins what the other databases hold to this folder. They are left as they are. */
export async function bringBack(store: CampaignStore, found: Found): Promise<void> {
  for (const { key } of found.places) await store.jobs().takeFromDatabase(found.id, key);
  await note(store, 'taken', found);
}

/**
 * What to offer back. Play of a campaign that is still here, from the folder that this one has
 * replaced, is not offered but joined at once, as it would be from the file.
 */
export async function searchOtherDatabases(
  store: CampaignStore,
  folder: Folder,
  listed: readonly ListedDatabase[],
): Promise<Found[]> {
  const offers = new Map<string, Found>();
  const emptied = new Set<string>();
  for (const other of listed) {
    const { key } = other;
    if (`waylog-${key}` === store.db.name || (await inUse(other))) continue;
    for (const id of await lookInto(key, emptiedIn).catch(() => [])) emptied.add(id);
    const rows = await lookInto(key, (db) => db.campaigns.toArray()).catch(() => []);
    for (const { cover, head } of rows.filter((row: CampaignRow) => row?.cover && row.head)) {
      const { id, name, changedAt } = cover;
      const end = `${head.n} ${head.at}`;
      const noted = async (what: 'taken' | 'declined'): Promise<boolean> =>
        (await store.db.about.get(noteKey(what, key, id))) === end;
      const here = store.campaigns.get(id);
      if (sameHead(head, here?.head) || (await noted('taken'))) continue;

      const found = {
        id,
        name,
        changedAt,
        declined: await noted('declined'),
        places: [{ key, end }],
      };
      if (here && other.path === folder.path) {
        await bringBack(store, found).catch((error) =>
          store.listener.notice(
            `Earlier play of “${name}” could not be brought back. ${reasonOf(error)}`,
          ),
        );
      } else offers.set(id, together(found, offers.get(id)));
    }
  }
  // An older database may still hold what was emptied from a later one.
  for (const id of [...emptied, ...store.emptied]) offers.delete(id);
  return [...offers.values()].sort((a, b) => b.changedAt - a.changedAt);
}

function together(a: Found, b: Found | undefined): Found {
  if (!b) return a;
  const latest = a.changedAt > b.changedAt ? a : b;
  return { ...latest, declined: a.declined && b.declined, places: [...b.places, ...a.places] };
}
