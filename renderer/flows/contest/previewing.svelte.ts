import { untrack } from 'svelte';
import type { Brief, Revision } from '../../../src/contest/contest';
import { reasonOf } from '../../storage/host/reason';
import { Declined } from '../../ui/browser/ask-first.svelte';
import type { Comparison } from './work/comparison';
import type { ContestJobs } from './work/jobs.svelte';
import type { WholePreview } from './work/worker';

export interface Previewing {
  /** The latest that there is to show, which may be of an earlier claim or of the nearest days only. */
  readonly shown: Comparison | undefined;
  /** The whole preview of the present claim. */
  readonly ready: WholePreview | undefined;
  readonly failure: string | undefined;
  /** Whether the DM has cancelled the preview of the present claim. */
  cancelled: boolean;
}

/** Lets the claimed roll be painted, and a second digit be typed, before the preview runs. */
const PAUSE_MS = 120;

/** Keeps a preview of the revision, except while `paused`. An old roll's nearest days come first. */
export function previewing(
  jobs: ContestJobs,
  brief: () => Brief,
  revision: () => Revision | undefined,
  paused: () => boolean,
): Previewing {
  let shown = $state.raw<Comparison>();
  let outcome = $state.raw<{ of: Revision; ready?: WholePreview; failure?: string }>();
  let cancelledFor = $state.raw<Revision>();
  const present = $derived(outcome?.of === revision() ? outcome : undefined);

  async function work(of: Revision, signal: AbortSignal): Promise<void> {
    const { horizon, present } = untrack(brief);
    if (horizon !== undefined) {
      shown = await jobs.run((worker) => worker.nearestDays(of, horizon, present.reckoning));
    }
    if (signal.aborted) return;
    const ready = await jobs.run((worker) => worker.preview(of));
    if (!signal.aborted) [shown, outcome] = [ready.comparison, { of, ready }];
  }

  $effect(() => {
    const of = revision();
    if (!of || present || paused() || cancelledFor === of) return undefined;
    const wanted = new AbortController();
    const timer = setTimeout(() => {
      work(of, wanted.signal).catch((error) => {
        if (!(error instanceof Declined || wanted.signal.aborted))
          outcome = { of, failure: reasonOf(error) };
      });
    }, PAUSE_MS);
    return () => {
      clearTimeout(timer);
      wanted.abort();
      // A recent roll's preview is over sooner than another worker could start.
      if (brief().horizon !== undefined) jobs.cancel();
    };
  });

  return {
    get shown() {
      return revision() && !present?.failure ? shown : undefined;
    },
    get ready() {
      return present?.ready;
    },
    get failure() {
      return present?.failure;
    },
    get cancelled() {
      return cancelledFor !== undefined && cancelledFor === revision();
    },
    set cancelled(cancelled) {
      cancelledFor = cancelled ? revision() : undefined;
      if (cancelled) jobs.cancel();
    },
  };
}
