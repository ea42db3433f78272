import { refuse } from '../../../src/base/refusal';
import type { Work } from '../../../src/base/work';
import { reconcile, type Reconciled } from '../../../src/log/copies/copies';
import {
  extended,
  headerOf,
  holdsExactly,
  lastHead,
  recordsOf,
  sameHead,
  summaryOf,
  upgraded,
  type StoredHistory,
} from '../../../src/log/copies/history';
import { join, newlyApart } from '../../../src/log/copies/join';
import { isSealed, soundPart, storedText, type Line } from '../../../src/log/format/file';
import { memoryLog } from '../../../src/log/ledger/log';
import { sliceBySlice } from '../../ui/browser/slices';
import type { CampaignRow } from '../db/database';
import { gather, nameApart, type Gathered } from './gather';
import { host } from '../host/host';
import { reasonOf } from '../host/reason';
import { oursDamaged, repairWords } from './repair-words';
import { replaceRows } from '../db/rows';
import {
  addCopy,
  summaries,
  register,
  rowOf,
  storeSnapshots,
  type CampaignStore,
  type Occasion,
} from './store';

interface Repair extends Occasion {
  /** A third copy to take in. */
  other?: readonly Line[];
  /** Heeded until the first write. */
  signal?: AbortSignal;
}

export const CANNOT_HOLD = 'Only the window can keep a campaign in memory.';

/** `holdsAction`: the campaign had moved on, so the action is stored as a line of play of its own. */
type Repaired = Reconciled & { holdsAction?: boolean };

/** Takes a failed action back out of the file, where the next check would count it as done. */
export async function withdrawFailed({ unconfirmed }: CampaignStore, id: string): Promise<void> {
  const text = unconfirmed.get(id);
  if (text) await host.withdraw(id, text);
  unconfirmed.delete(id);
}

/** Reads both copies in full, and makes them agree without losing play. */
export async function repair(
  store: CampaignStore,
  id: string,
  { other, action, forReading = false, signal }: Repair = {},
): Promise<Repaired> {
  const { listener } = store;
  await withdrawFailed(store, id);
  try {
    const found = { ...(await gather(store, id, forReading, signal)), other };
    const result = await sliceBySlice(resolve(found, action), {
      progress: listener.repairing,
      signal,
    });
    if (headerOf(result.history)?.id !== id) {
      if (found.unread) throw found.unread;
      refuse(soundPart(found.file).fault ?? 'Neither copy can be read.');
    }

    const row = await writeCopies(store, found, result).catch((error) => {
      if (!forReading) throw error;
      if (store.inWorker) throw new Error(CANNOT_HOLD, { cause: error });
      return hold(store, result.history, error);
    });
    const before = store.campaigns.get(id);
    register(store, row);
    const known = result.ours.length > 0 ? result.ours : result.file;
    const apart = known.length > 0 ? newlyApart(known, result.history) : [];
    for (const name of apart) listener.parted(row.cover, name);
    const moved =
      before && (!sameHead(before.head, row.head) || (before.sum ?? row.sum) !== row.sum);
    if (moved) listener.replaced(id);
    return result;
  } finally {
    listener.repairing(undefined);
  }
}

function* resolve(found: Gathered, action: Occasion['action']): Work<Repaired> {
  const result = yield* reconcile(found, nameApart);
  if (!action) return result;
  const history = yield* upgraded(result.history);
  const { after, records } = action;
  const overtaken = !sameHead(after, lastHead(history)) && sameHead(after, lastHead(result.ours));
  if (!overtaken || result.foreign.length > 0) return { ...result, history };
  const played = yield* extended(result.ours, records);
  return { ...result, history: yield* join(played, history, nameApart), holdsAction: true };
}

/** Whether a copy needs no writing: it has these records, and has them in this format. */
function stores(copy: readonly Line[], history: StoredHistory): boolean {
  const sealed = history.some(isSealed);
  return (
    holdsExactly(copy, history) &&
    copy.every((line) => 'record' in line && isSealed(line) === sealed)
  );
}

/** Whatever is about to be replaced is first made safe somewhere else. */
async function writeCopies(
  store: CampaignStore,
  found: Gathered,
  result: Reconciled,
): Promise<CampaignRow> {
  if (found.unread) throw found.unread;
  const { db, listener } = store;
  const { history } = result;
  const summary = summaryOf(history);
  const { id } = summary;
  const told: string[] = [];
  for (const foreign of result.foreign) {
    const rivals = [...summaries(store), { ...summary, binned: false }];
    const { name } = await addCopy(store, foreign, 'other copy', rivals);
    told.push(`One of its copies was another campaign, with other dice, and is kept as “${name}”.`);
  }

  let written: { stamp: string; aside?: string } = found;
  if (!stores(found.file, history)) {
    const upgrading =
      result.file.length > 0 && !result.file.some(isSealed) && history.some(isSealed);
    if (upgrading) await host.backUp(id);
    written = await host.write(id, found.stamp, storedText(history));
  }
  const row = rowOf(history, written.stamp, summary);
  if (stores(found.ours, history)) await db.campaigns.put(row, id);
  else {
    if (oursDamaged(found, result)) await host.setAside(id, found.ourText);
    const keepCache = holdsExactly(found.ours, history);
    await replaceRows(db, history, row, { keepCache });
    if (!keepCache) await storeSnapshots(db, history);
  }
  store.held.delete(id);

  told.unshift(...repairWords(found, result, written.aside));
  if (told.length > 0) listener.notice(`“${summary.name}”: ${told.join(' ')}`);
  return row;
}

/** Its row has a stamp that no file has, so the next action begins by trying again. */
function hold(store: CampaignStore, history: StoredHistory, error: unknown): CampaignRow {
  const row = rowOf(history, '');
  store.held.set(row.cover.id, memoryLog(recordsOf(history)));
  store.listener.notice(
    `“${row.cover.name}” can be read and exported, but not played until both its copies can be stored again. ${reasonOf(error)}`,
  );
  return row;
}
