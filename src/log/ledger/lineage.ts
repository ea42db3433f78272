import { freeze } from 'immer';
import type { Entry } from '../../campaign/entry';
import { evolve } from '../../campaign/evolve';
import { initialState, workingCopy, type State } from '../../engine/state/state';
import type { Log } from './log';

/** Changes whenever the shape of `State` does, which retires every stored snapshot. */
const SNAPSHOT_VERSION = 3;

/** A prime, so that no rhythm of entries and heads can keep missing it. */
const SNAPSHOT_EVERY = 251;

/** A long fold leaves one snapshot for so many entries, until it is near its end. */
const STRIDE = 2000;

const SNAPSHOTS_AT_ONCE = 8;

function snapshotKey(entry: number): string | undefined {
  return entry % SNAPSHOT_EVERY === 0 ? `snapshot/${SNAPSHOT_VERSION}/${entry}` : undefined;
}

/** The entries from `tip` back to the first, newest first, in runs that grow as it goes further. */
export async function* ancestry(log: Log, tip: number | null): AsyncGenerator<Entry[]> {
  for (let next = tip, span = 256; next !== null; span = Math.min(2 * span, 1024)) {
    const end: number = next;
    const run: Entry[] = [];
    for (const record of (await log.read(Math.max(0, end + 1 - span), end + 1)).toReversed()) {
      if (record.kind !== 'entry' || record.n !== next) continue;
      run.push(record);
      next = record.parent;
    }
    if (run.length === 0) throw new Error(`Record ${end} is not an entry.`);
    yield run;
  }
}

/** The entries that lead to `tip`, oldest first: all of them, or those numbered `from` or later. */
export async function lineage(
  log: Log,
  tip: number | null,
  from = 0,
  progress?: (share: number) => void,
): Promise<Entry[]> {
  const entries: Entry[] = [];
  for await (const run of ancestry(log, tip)) {
    progress?.(1 - ((run[0] as Entry).n + 1 - from) / ((tip as number) + 1 - from));
    for (const entry of run) {
      if (entry.n < from) return entries.reverse();
      entries.push(entry);
    }
  }
  return entries.reverse();
}

/** The last `count` entries up to `tip`, oldest first. */
export async function latestEntries(log: Log, tip: number | null, count: number): Promise<Entry[]> {
  const entries: Entry[] = [];
  for await (const run of ancestry(log, tip)) {
    entries.push(...run);
    if (entries.length >= count) break;
  }
  return entries.slice(0, count).reverse();
}

export function applyEntry(state: State, entry: Entry): void {
  for (const event of entry.events) evolve(state, event);
}

/** The campaign as it stood after `tip`, folded from the nearest snapshot. */
export async function stateAt(log: Log, tip: number | null): Promise<State> {
  const { snapshot, entries } = await sinceSnapshot(log, tip);
  let state = snapshot ?? initialState(log.summary.seed);
  while (entries.length > STRIDE) {
    const count = Math.min(STRIDE, entries.length - STRIDE);
    const stride = fold(state, entries.splice(-count).reverse());
    const last = stride.snapshots.at(-1);
    state = stride.state;
    // The wait also lets the window draw.
    if (last) await log.cache.put(...last);
  }
  return freeze(foldOn(log, state, entries.reverse()), true);
}

type Snapshot = [key: string, state: State];

/** Folds stored entries onto a copy of `before`, and takes snapshots along the way. */
function fold(before: State, entries: readonly Entry[]): { state: State; snapshots: Snapshot[] } {
  const state = workingCopy(before);
  const snapshots: Snapshot[] = [];
  for (const entry of entries) {
    applyEntry(state, entry);
    const key = snapshotKey(entry.n);
    if (key) snapshots.push([key, workingCopy(state)]);
  }
  return { state, snapshots };
}

/** The same, leaving the snapshots in the log's cache without waiting for it. */
export function foldOn(log: Log, before: State, entries: readonly Entry[]): State {
  const { state, snapshots } = fold(before, entries);
  for (const each of snapshots) void log.cache.put(...each);
  return state;
}

/** Leaves the snapshots of stored entries. The newest go first, since a launch needs only the last. */
export async function leaveSnapshots(
  log: Log,
  before: State,
  entries: readonly Entry[],
): Promise<void> {
  const { snapshots } = fold(before, entries);
  while (snapshots.length > 0) {
    await Promise.all(snapshots.splice(-SNAPSHOTS_AT_ONCE).map((each) => log.cache.put(...each)));
  }
}

async function sinceSnapshot(
  log: Log,
  tip: number | null,
): Promise<{ snapshot?: State; entries: Entry[] }> {
  const entries: Entry[] = [];
  for await (const run of ancestry(log, tip)) {
    for (const entry of run) {
      const key = snapshotKey(entry.n);
      const snapshot = key === undefined ? undefined : await log.cache.get<State>(key);
      if (snapshot) return { snapshot, entries };
      entries.push(entry);
    }
  }
  return { entries };
}
