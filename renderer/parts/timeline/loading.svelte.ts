import { untrack } from 'svelte';
import type { OnProgress } from '../../../src/projections/timeline/index/catch-up';
import { openTimeline, type Timeline } from '../../../src/projections/timeline/timeline';
import type { Campaign } from '../../campaign/current.svelte';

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
export function watchTimeline(campaign: Campaign): {
  readonly value: Timeline | undefined;
  /** The share done, while there is enough to index to be worth showing. */
  readonly share: number | undefined;
} {
  let share = $state<number>();
  const tip = $derived(campaign.head.tip);
  const timeline: Loaded<Timeline> = loaded((signal) => {
    const began = performance.now();
    const progress: OnProgress = (done) => {
      signal.throwIfAborted();
      share =
        done < 1 && performance.now() - began > 150 ? Math.floor(done * 100) / 100 : undefined;
    };
    const known = untrack(() => timeline.value);
    share = undefined;
    return known ? known.at(tip, progress) : openTimeline(campaign.log, tip, progress);
  });
  return {
    get value() {
      return timeline.value;
    },
    get share() {
      return share;
    },
  };
}
