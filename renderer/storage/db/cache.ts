import type { Cache } from '../../../src/log/ledger/log';
import type { CampaignRow, Database } from './database';

/** `current` says whether the records that a value was made from are still the campaign's. */
export function cacheOf(
  db: Database,
  id: string,
  current: (stored: CampaignRow | undefined) => boolean,
): Cache {
  const waiting = new Map<string, unknown>();
  let stored: Promise<unknown> | undefined;

  // One fold leaves hundreds of snapshots, and a transaction each would sync the disk as often.
  async function store(): Promise<void> {
    const batch = [...waiting];
    waiting.clear();
    stored = undefined;
    await db.transaction('rw', db.cache, db.campaigns, async () => {
      // The transaction's turn may come after the records are replaced, here or in a worker.
      if (!current(await db.campaigns.get(id))) return;
      // Each is copied as it is put, and the window may draw between one and the next.
      for (const [key, value] of batch) await db.cache.put(value, [id, key]);
    });
  }

  return {
    get: <T>(key: string) => db.cache.get([id, key]).catch(() => {}) as Promise<T | undefined>,
    async put(key, value) {
      waiting.set(key, value);
      await (stored ??= Promise.resolve()
        .then(store)
        .catch(() => {}));
    },
  };
}
