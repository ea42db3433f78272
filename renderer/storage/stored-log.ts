import { checked } from '../../src/base/fields';
import { refuse } from '../../src/base/refusal';
import { sameHead } from '../../src/log/copies/copies';
import { campaignFileText, checkRecordCount } from '../../src/log/format/file';
import { recordSchema, type Head, type LogRecord } from '../../src/log/format/records';
import { summaryAfter } from '../../src/log/format/summary';
import type { Log } from '../../src/log/ledger/log';
import { cacheOf } from './cache';
import type { CampaignRow } from './database';
import { host } from './host';
import { reasonOf } from './reason';
import { repair, withdrawFailed } from './repair';
import { appendRows, readImage, readRows } from './rows';
import { register, type CampaignStore } from './store';

export function rowIn(store: CampaignStore, id: string): CampaignRow {
  return store.campaigns.get(id) ?? refuse('That campaign is not here.');
}

/** Stores an action that follows `after` in the file and then the database, or in neither. */
export async function appendAction(
  store: CampaignStore,
  id: string,
  after: Head,
  records: readonly LogRecord[],
): Promise<void> {
  const head = records.at(-1);
  if (head?.kind !== 'head') throw new Error('An action ends in a head.');
  checkRecordCount(head.n + 1);
  // What is stored must pass the reader, or it would one day be taken for damage.
  for (const record of records) checked(recordSchema, record);
  const text = campaignFileText(records);

  async function attempt(head: Head): Promise<void> {
    await withdrawFailed(store, id);
    const now = rowIn(store, id);
    if (!sameHead(now.head, after) || records.some(({ n }, i) => n !== after.n + 1 + i)) {
      throw new Error('The campaign had moved on. Look at where it stands now, and try again.');
    }
    store.unconfirmed.set(id, text);
    const stamp = await host.append(id, now.stamp, text);
    const row = { cover: summaryAfter(now.cover, records), head, stamp };
    await appendRows(store.db, records, row);
    store.unconfirmed.delete(id);
    register(store, row);
  }

  try {
    await attempt(head).catch(async () => {
      await repair(store, id);
      await attempt(head);
    });
    store.listener.failing(undefined);
  } catch (error) {
    await withdrawFailed(store, id).catch(() => {});
    const message = `That was not saved. ${reasonOf(error)}`;
    store.listener.failing(message);
    throw new Error(message, { cause: error });
  }
}

/** A log knows only the records that it was opened on or has appended, and refuses to follow others. */
export function storedLog(store: CampaignStore, id: string): Log {
  const { db, enqueue } = store;
  let { head } = rowIn(store, id);
  const current = (): boolean => sameHead(head, rowIn(store, id).head);
  const repairing = <T>(read: () => Promise<T>): Promise<T> =>
    read().catch(() => enqueue(() => repair(store, id)).then(read));

  return {
    get summary() {
      return rowIn(store, id).cover;
    },
    get head() {
      return head;
    },
    cache: cacheOf(db, id, current),
    read: (from, to) =>
      repairing(() => readRows(db, id, Math.max(from, 0), Math.min(to, head.n + 1))),
    async image(hash) {
      const n = rowIn(store, id).cover.images[hash];
      return n === undefined ? undefined : repairing(() => readImage(db, id, n));
    },
    append: (records) =>
      enqueue(async () => {
        await appendAction(store, id, head, records);
        head = records.at(-1) as Head;
      }),
  };
}
