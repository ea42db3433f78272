import { checked } from '../../src/base/fields';
import { refuse } from '../../src/base/refusal';
import { sameHead } from '../../src/log/copies/copies';
import { campaignFileText, checkRecordCount } from '../../src/log/format/file';
import { recordSchema, type Head, type LogRecord } from '../../src/log/format/records';
import { summaryAfter } from '../../src/log/format/summary';
import type { Log } from '../../src/log/ledger/log';
import { cacheOf } from './cache';
import type { Shelved } from './database';
import { host } from './host';
import { mend, settleDoubt } from './mend';
import { reasonOf } from './reason';
import { appendRows, readImage, readRows } from './rows';
import { shelve, type Shelf } from './shelf';

export function shelvedIn(shelf: Shelf, id: string): Shelved {
  return shelf.campaigns.get(id) ?? refuse('That campaign is not here.');
}

/** Stores an action that follows `after` in the file and then the database, or in neither. */
export async function appendAction(
  shelf: Shelf,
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
    await settleDoubt(shelf, id);
    const now = shelvedIn(shelf, id);
    if (!sameHead(now.head, after) || records.some(({ n }, i) => n !== after.n + 1 + i)) {
      throw new Error('The campaign had moved on. Look at where it stands now, and try again.');
    }
    shelf.doubts.set(id, text);
    const stamp = await host.append(id, now.stamp, text);
    const shelved = { cover: summaryAfter(now.cover, records), head, stamp };
    await appendRows(shelf.db, records, shelved);
    shelf.doubts.delete(id);
    shelve(shelf, shelved);
  }

  try {
    await attempt(head).catch(async () => {
      await mend(shelf, id);
      await attempt(head);
    });
    shelf.listener.failing(undefined);
  } catch (error) {
    await settleDoubt(shelf, id).catch(() => {});
    const message = `That was not saved. ${reasonOf(error)}`;
    shelf.listener.failing(message);
    throw new Error(message, { cause: error });
  }
}

/** A log knows only the records that it was opened on or has appended, and refuses to follow others. */
export function storedLog(shelf: Shelf, id: string): Log {
  const { db, enqueue } = shelf;
  let { head } = shelvedIn(shelf, id);
  const current = (): boolean => sameHead(head, shelvedIn(shelf, id).head);
  const mending = <T>(read: () => Promise<T>): Promise<T> =>
    read().catch(() => enqueue(() => mend(shelf, id)).then(read));

  return {
    get summary() {
      return shelvedIn(shelf, id).cover;
    },
    get head() {
      return head;
    },
    cache: cacheOf(db, id, current),
    read: (from, to) =>
      mending(() => readRows(db, id, Math.max(from, 0), Math.min(to, head.n + 1))),
    async image(hash) {
      const n = shelvedIn(shelf, id).cover.images[hash];
      return n === undefined ? undefined : mending(() => readImage(db, id, n));
    },
    append: (records) =>
      enqueue(async () => {
        await appendAction(shelf, id, head, records);
        head = records.at(-1) as Head;
      }),
  };
}
