import { stopped } from '../../../src/base/phrases';
import { collected } from '../../../src/base/work';
import { recordsOf, sameHead } from '../../../src/log/copies/history';
import { freeName } from '../../../src/log/copies/names';
import { fresh, seal, type Unsealed } from '../../../src/log/format/codec';
import { checkRecordCount, storedText } from '../../../src/log/format/file';
import {
  labelRecords,
  type Head,
  type Label,
  type WrittenRecord,
} from '../../../src/log/format/records';
import { summaryAfter } from '../../../src/log/format/summary';
import type { Log } from '../../../src/log/ledger/log';
import { pacer, sliceBySlice } from '../../ui/browser/slices';
import { cacheOf } from '../db/cache';
import { keyOf } from '../db/database';
import { host } from '../host/host';
import { withLocation } from '../db/lent-log';
import { reasonOf } from '../host/reason';
import { withdrawFailed } from './repair';
import { appendRows, readImage, readRecords } from '../db/rows';
import { register, rowIn, rowOf, summariesBut, type CampaignStore } from './store';

function* eachFresh(records: readonly WrittenRecord[]): Generator<Unsealed> {
  for (const record of records) yield fresh(record);
}

/** Stores an action that follows `after` in the file and then the database, or in neither. */
export async function appendAction(
  store: CampaignStore,
  id: string,
  after: Head,
  records: readonly WrittenRecord[],
): Promise<void> {
  const head = records.at(-1);
  if (head?.kind !== 'head') throw new Error('An action ends in a head.');
  checkRecordCount(head.n + 1);
  const unsealed = await sliceBySlice(collected(eachFresh(records), records.length));

  function checkPlace(): void {
    if (
      sameHead(rowIn(store, id).head, after) &&
      records.every(({ n }, i) => n === after.n + 1 + i)
    )
      return;
    throw new Error('The campaign had moved on. Look at where it stands now, and try again.');
  }

  async function attempt(): Promise<true> {
    await withdrawFailed(store, id);
    checkPlace();
    const now = rowIn(store, id);
    const pace = pacer();
    const stored = await sliceBySlice(collected(seal(unsealed, now.sum), records.length));
    // Only an action as long as a replay pauses here.
    await pace();
    const text = storedText(stored);
    await pace();
    store.unconfirmed.set(id, text);
    const { stamp, backupFault } = await host.append(id, now.stamp, text);
    if (backupFault) {
      store.listener.notice(
        `“${now.cover.name}”: The hourly backup failed. ${stopped(backupFault)} Waylog will try again as you play.`,
      );
    }
    const row = rowOf(stored, stamp, summaryAfter(now.cover, recordsOf(stored)));
    await appendRows(store.db, stored, row);
    store.unconfirmed.delete(id);
    register(store, row);
    return true;
  }

  try {
    checkPlace();
    // A campaign in format 1 has no sum to follow from. The repair upgrades it.
    const ready = rowIn(store, id).sum !== undefined && !store.held.has(id);
    if (!(ready && (await attempt().catch(() => false)))) {
      const holdsAction = await store.jobs().repair(id, { action: { after, records } });
      if (!holdsAction) await attempt();
    }
    store.listener.failing(undefined);
  } catch (error) {
    await withdrawFailed(store, id).catch(() => {});
    const message = `That was not saved. ${reasonOf(error)}`;
    store.listener.failing(message);
    throw new Error(message, { cause: error });
  }
}

/** Labels a campaign from outside its open `Log`. */
export async function appendLabel(
  store: CampaignStore,
  id: string,
  event: Label['event'],
): Promise<void> {
  const { head } = rowIn(store, id);
  await appendAction(store, id, head, labelRecords(head, event, Date.now()));
  store.listener.replaced(id);
}

/** Renames a campaign, with the remark, if another one outside the bin has its name. */
export async function tellApart(store: CampaignStore, id: string, remark: string): Promise<void> {
  const { cover } = rowIn(store, id);
  const name = freeName(cover.name, remark, summariesBut(store, id));
  if (name !== cover.name) await appendLabel(store, id, { type: 'CampaignRenamed', name });
}

/** A log knows only the records that it was opened on or has appended, and refuses to follow others. */
export function storedLog(store: CampaignStore, id: string): Log {
  const { db, enqueue, held } = store;
  let { head } = rowIn(store, id);
  const cache = cacheOf(db, id, (stored) => {
    const row = rowIn(store, id);
    return sameHead(head, row.head) && sameHead(head, stored?.head) && row.sum === stored?.sum;
  });
  const repairing = <T>(read: () => Promise<T>): Promise<T> =>
    read().catch(() => enqueue(() => store.jobs().repair(id, { forReading: true })).then(read));

  const log: Log = {
    get summary() {
      return rowIn(store, id).cover;
    },
    get head() {
      return head;
    },
    get cache() {
      return held.get(id)?.cache ?? cache;
    },
    read: (from, to) =>
      repairing(async () => {
        const range = [Math.max(from, 0), Math.min(to, head.n + 1)] as const;
        return held.get(id)?.read(...range) ?? readRecords(db, rowIn(store, id), ...range);
      }),
    image: (hash) =>
      repairing(async () => {
        const row = rowIn(store, id);
        const n = row.cover.images[hash];
        return n === undefined ? undefined : (held.get(id)?.image(hash) ?? readImage(db, row, n));
      }),
    append: (records) =>
      enqueue(async () => {
        await appendAction(store, id, head, records);
        head = records.at(-1) as Head;
      }),
  };
  const key = keyOf(db);
  return withLocation(log, () => (held.has(id) ? undefined : { key, row: rowIn(store, id) }));
}
