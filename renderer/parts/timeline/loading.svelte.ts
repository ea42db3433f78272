import { untrack } from 'svelte';
import { isFarBehind, type OnProgress } from '../../../src/projections/timeline/index/catch-up';
import {
  earlyTimeline,
  openTimeline,
  type Timeline,
} from '../../../src/projections/timeline/timeline';
import type { Campaign } from '../../campaign/current.svelte';
import { lend } from '../../storage/db/lent-log';
import { inThread } from '../../ui/browser/threads';
import type { Indexer } from './worker';
import IndexWorker from './worker?worker';

interface Loaded<T> {
  /** The latest result, which stays while the next is on its way. A failure is thrown from here. */
  readonly value: T | undefined;
  readonly busy: boolean;
}

/** Loads again whenever what `load` reads before its first `await` changes. */
export function loaded<T>(load: (signal: AbortSignal) => Promise<T> | undefined): Loaded<T> {
  let outcome = $state.raw<{ value?: T; error?: unknown }>({});
  let busy = $state(true);
  $effect(() => {
    const stop = new AbortController();
    const settle = (next: typeof outcome): void => {
      if (!stop.signal.aborted) [outcome, busy] = [next, false];
    };
    busy = true;
    Promise.resolve(load(stop.signal)).then(
      (value) => settle({ value }),
      // Work that was stopped has been overtaken, and what overtook it loads again.
      (error) => error?.name === 'AbortError' || settle({ error }),
    );
    return () => stop.abort();
  });
  return {
    get value() {
      if (outcome.error) throw outcome.error;
      return outcome.value;
    },
    get busy() {
      return busy;
    },
  };
}

/** Follows the campaign for as long as the calling component is mounted, and no longer. */
export function watchTimeline(
  campaign: Campaign,
  { early = false } = {},
): {
  readonly value: Timeline | undefined;
  /** With `early`: the latest days, while the first `value` is a long time coming. */
  readonly latest: Timeline | undefined;
  /** The share done, while there is enough to index to be worth showing. */
  readonly share: number | undefined;
} {
  let share = $state<number>();
  let latest = $state.raw<Timeline>();
  const { log } = campaign;
  const tip = $derived(campaign.head.tip);
  const timeline: Loaded<Timeline> = loaded(async (signal) => {
    const at = tip;
    const began = performance.now();
    const progress: OnProgress = (done) => {
      signal.throwIfAborted();
      share =
        done < 1 && performance.now() - began > 150 ? Math.floor(done * 100) / 100 : undefined;
    };
    const known = untrack(() => timeline.value);
    share = undefined;
    if (!(await isFarBehind(log, at))) {
      return known ? known.at(at, progress) : openTimeline(log, at, progress);
    }
    // The worker starts only now, so as not to slow the days that the DM is waiting for.
    const withWhole = early && !known ? await earlyTimeline(log, at).catch(() => {}) : undefined;
    signal.throwIfAborted();
    share = 0;
    const watch = { signal, progress };
    const whole = inThread<Indexer, void>(IndexWorker, (it) => it.catchUp(lend(log), at), watch)
      // Whatever it fails to leave in the cache is made here.
      .catch(() => signal.throwIfAborted())
      .then(() => openTimeline(log, at, progress))
      .finally(() => signal.aborted || (share = undefined));
    if (withWhole) latest = withWhole(whole);
    return whole;
  });
  return {
    get value() {
      return timeline.value;
    },
    get latest() {
      return latest;
    },
    get share() {
      return share;
    },
  };
}
