import type { Entry } from '../../../campaign/entry';
import { workingCopy } from '../../../engine/state/state';
import { ancestry, stateAt } from '../../../log/ledger/lineage';
import type { Log } from '../../../log/ledger/log';
import { foldEntry } from './fold';
import { openIndex, type PagedIndex } from './paged-index';

/** Enough for the present month, in any usual calendar. */
const DAYS = 45;
const MOST_ENTRIES = 2000;

/**
 * An index of the latest entries alone, to show while the whole is built. It has the days from
 * `from` on, but for what was written of them earlier. Nothing of it is cached.
 */
export async function latestDays(
  log: Log,
  tip: number | null,
): Promise<{ index: PagedIndex; from: number }> {
  const entries = await latest(log, tip);
  const state = workingCopy(await stateAt(log, entries[0]?.parent ?? null));
  const index = openIndex(log.cache);
  for (const entry of entries) await foldEntry(index, state, entry);
  return { index, from: (entries[0]?.day ?? 0) + 1 };
}

async function latest(log: Log, tip: number | null): Promise<Entry[]> {
  const entries: Entry[] = [];
  for await (const run of ancestry(log, tip)) {
    for (const entry of run) {
      const isFull = entries.push(entry) === MOST_ENTRIES;
      if (isFull || entry.day < (entries[0] as Entry).day - DAYS) return entries.reverse();
    }
  }
  return entries.reverse();
}
