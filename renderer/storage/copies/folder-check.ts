import { version } from '../../../package.json';
import { CAMPAIGN_EXTENSION, NO_FILE, type Folder } from '../../../src/log/copies/folder';
import { sameHead } from '../../../src/log/copies/history';
import type { CampaignRow } from '../db/database';
import { keepEmptied } from './emptied';
import { reasonOf } from '../host/reason';
import { readRows } from '../db/rows';
import { checkOf, register, type CampaignStore } from './store';

/**
 * Gives a function that takes in whatever has changed in the folder, at launch and ever after. Only
 * a campaign whose stamp or last record is not as we left it is read. With `settled`, a file is left
 * until two looks running find it the same, since another program may still be writing it.
 */
export function folderCheck(
  store: CampaignStore,
): (folder: Folder, settled?: boolean) => Promise<void> {
  const { db, listener } = store;
  /** The stamp at which each file gave trouble, so that the DM hears of it once. */
  const troubled = new Map<string, string>();
  let last: Folder | undefined;

  const leftAlone = (name: string) => (error: unknown) =>
    listener.notice(`“${name}” could not be opened, and is left as it is. ${reasonOf(error)}`);

  async function isAsLeft(row: CampaignRow | undefined, stamp: string): Promise<boolean> {
    if (!row?.cover || !row.head || row.stamp !== stamp) return false;
    if (row.check !== undefined && row.check !== checkOf(row.cover)) return false;
    // A newer Waylog may have stored, anywhere in it, what this one does not know.
    if ((row.writer ?? '').localeCompare(version, 'en', { numeric: true }) > 0) return false;
    const [end] = await readRows(db, row, row.head.n, row.head.n + 1).catch(() => []);
    return sameHead(row.head, end?.record) && row.sum === end?.sum;
  }

  async function checkCampaign(id: string, stamp: string): Promise<void> {
    const open = store.campaigns.get(id);
    if (open?.stamp === stamp || troubled.get(id) === stamp) return;
    const row = open ?? (await db.campaigns.get(id).catch(() => undefined));
    if (row && (await isAsLeft(row, stamp))) return register(store, row);
    troubled.set(id, stamp);
    await store
      .jobs()
      .repair(id, { forReading: true })
      .then(
        () => store.held.has(id) || troubled.delete(id),
        leftAlone(row?.cover?.name ?? id + CAMPAIGN_EXTENSION),
      );
  }

  async function checkEmptied(id: string, folder: Folder): Promise<void> {
    const state = `emptied ${folder.stamps[id]}`;
    if (troubled.get(id) === state) return;
    await keepEmptied(store, id, folder).catch((error) => {
      troubled.set(id, state);
      listener.notice(
        `A campaign that was emptied from the bin could not be cleared away. ${reasonOf(error)}`,
      );
    });
  }

  return async (folder, settled = false) => {
    const before = last;
    last = folder;
    const emptied = new Set([...folder.emptied, ...store.emptied]);
    for (const id of emptied) await checkEmptied(id, folder);
    const known = before ? store.campaigns.keys() : await db.campaigns.toCollection().primaryKeys();
    for (const id of new Set([...known, ...Object.keys(folder.stamps)])) {
      if (emptied.has(id)) continue;
      const stamp = folder.stamps[id];
      if (!settled || stamp === before?.stamps[id]) await checkCampaign(id, stamp ?? NO_FILE);
    }
    for (const name of folder.strays) {
      const wasThere = before?.strays.includes(name);
      if (!wasThere) troubled.delete(name);
      if (troubled.has(name) || (settled && !wasThere)) continue;
      await store
        .jobs()
        .adoptStray(name)
        .catch((error) => {
          troubled.set(name, '');
          leftAlone(name)(error);
        });
    }
  };
}
