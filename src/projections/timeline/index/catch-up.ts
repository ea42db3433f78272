import { workingCopy } from '../../../engine/state/state';
import { ancestry, stateAt } from '../../../log/ledger/lineage';
import type { Log } from '../../../log/ledger/log';
import { foldEntry } from './fold';
import { manifestKey, openIndex, type PagedIndex, type IndexManifest } from './paged-index';

/** How far back an undo or a new branch may have to start from. A prime, as for snapshots. */
const FLUSH_EVERY = 503;
/** The records read and folded between one wait for the log and the next. */
const SLICE = 256;
/** The share of the work that goes on finding which entries are on the branch. */
const FINDING = 0.3;

/** More records than this take long enough to index that the DM would notice. */
const FAR = 4000;

/** Is told the share done between slices, and may throw to stop the work. */
export type OnProgress = (share: number) => void;

export interface CatchUp {
  /** An index already open, which may be on the way to the tip. */
  known?: PagedIndex;
  /** Leaves the cache unread. */
  afresh?: boolean;
  progress?: OnProgress;
}

/** Whether `indexAt` may have long work to do. */
export async function isFarBehind(log: Log, tip: number | null): Promise<boolean> {
  if (log.head.n < FAR) return false;
  const latest = await log.cache.get<IndexManifest>(manifestKey('latest'));
  return Math.abs((tip ?? 0) - (latest?.tip ?? 0)) > FAR;
}

/** The index as of `tip`, folded on from the nearest entry for which there is one. */
export async function indexAt(log: Log, tip: number | null, how: CatchUp): Promise<PagedIndex> {
  const { index, missing } = await nearest(log, tip, how);
  if (missing.length === 0) return index;
  const state = workingCopy(await stateAt(log, index.manifest.tip));
  const total = missing.length;
  while (missing.length > 0) {
    const from = missing.at(-1) as number;
    for (const record of await log.read(from, from + SLICE)) {
      if (record.kind !== 'entry' || record.n !== missing.at(-1)) continue;
      missing.pop();
      await foldEntry(index, state, record);
      if (record.n % FLUSH_EVERY === 0) await index.flush();
    }
    how.progress?.(1 - ((1 - FINDING) * missing.length) / total);
  }
  await log.cache.put(manifestKey('latest'), index.manifest);
  return index;
}

/** An index on the way to `tip`, and the numbers of the entries after it, newest first. */
async function nearest(
  log: Log,
  tip: number | null,
  { known, afresh, progress }: CatchUp,
): Promise<{ index: PagedIndex; missing: number[] }> {
  const cached = async (entry: number | 'latest'): Promise<PagedIndex | undefined> => {
    const manifest = afresh ? undefined : await log.cache.get<IndexManifest>(manifestKey(entry));
    return manifest && openIndex(log.cache, manifest);
  };
  const latest = known?.copy() ?? (await cached('latest'));
  const missing: number[] = [];
  if (latest?.manifest.tip === tip) return { index: latest, missing };
  for await (const run of ancestry(log, tip)) {
    for (const { n } of run) {
      if (n === latest?.manifest.tip) return { index: latest, missing };
      const index = n % FLUSH_EVERY === 0 && (await cached(n));
      if (index) return { index, missing };
      missing.push(n);
    }
    progress?.(FINDING * (1 - (missing.at(-1) ?? 0) / (tip || 1)));
  }
  return { index: openIndex(log.cache), missing };
}
