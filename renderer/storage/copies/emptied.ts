import { refuse } from '../../../src/base/refusal';
import { NO_FILE, type Folder } from '../../../src/log/copies/folder';
import type { Database } from '../db/database';
import { host } from '../host/host';
import { deleteRows, readableText } from '../db/rows';
import { rowIn, summaries, type CampaignStore } from './store';

// An emptied campaign leaves a marker in both copies, and either marker restores the other.

const MARKER = 'emptied/';

export async function emptiedIn(db: Database): Promise<string[]> {
  const keys = await db.table('about').where(':id').startsWith(MARKER).primaryKeys();
  return keys.map((key) => String(key).slice(MARKER.length));
}

/** Gives where the file went, if it was not the one with this stamp. */
async function erase(store: CampaignStore, id: string, stamp: string): Promise<string | undefined> {
  const { db, listener } = store;
  const { aside } = await host.empty(id, stamp);
  store.emptied.add(id);
  listener.emptied(id);
  for (const byId of [store.campaigns, store.held, store.unconfirmed]) byId.delete(id);
  listener.changed(summaries(store));
  await db.transaction('rw', db.tables, async () => {
    await deleteRows(db, id);
    await db.about.put('', MARKER + id);
  });
  return aside;
}

export async function emptyFromBin(store: CampaignStore, id: string): Promise<void> {
  // Another computer may have restored it since the DM was asked.
  const { stamps } = await host.folder();
  if (stamps[id] && stamps[id] !== rowIn(store, id).stamp) {
    await store.jobs().repair(id, { forReading: true });
  }
  const { cover, stamp } = rowIn(store, id);
  if (!cover.binned) refuse(`“${cover.name}” is no longer in the bin, so it is kept.`);
  // A held campaign has no stamp, and its file is one that the DM has been told of.
  await erase(store, id, store.held.has(id) ? (stamps[id] ?? NO_FILE) : stamp);
}

/** Clears what is left of an emptied campaign. Whatever may hold unseen play is set aside. */
export async function keepEmptied(store: CampaignStore, id: string, folder: Folder): Promise<void> {
  const { db, listener } = store;
  if (store.emptied.has(id) && folder.emptied.includes(id) && !(id in folder.stamps)) return;
  const row = await db.campaigns.get(id).catch(() => undefined);
  const ours = row?.cover?.binned ? '' : await readableText(db, id);
  const places = [
    ours && (await host.setAside(id, ours)),
    await erase(store, id, row?.stamp ?? NO_FILE),
  ].filter(Boolean);
  if (places.length === 0) return;
  const name = row?.cover ? `“${row.cover.name}”` : 'A campaign';
  listener.notice(
    `${name} was emptied from the bin, and stays gone. What was found of it here is kept at ${places.join(' and ')}, which you can import.`,
  );
}
