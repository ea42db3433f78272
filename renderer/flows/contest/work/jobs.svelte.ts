import type { Remote } from 'comlink';
import { onDestroy } from 'svelte';
import type { Log } from '../../../../src/log/ledger/log';
import { lend } from '../../../storage/db/lent-log';
import { Declined } from '../../../ui/browser/ask-first.svelte';
import { startThread, type Thread } from '../../../ui/browser/threads';
import type { ContestWorker, Doing } from './worker';
import Script from './worker?worker';

/** The window's side of a contest's worker. Every job says all that it needs, so any can be called off. */
export interface ContestJobs {
  /** What is being done, if anything is. */
  readonly doing: Doing | undefined;
  /** Rejects with `Declined` if it is cancelled. */
  run<T>(job: (worker: Remote<ContestWorker>) => Promise<T>): Promise<T>;
  cancel(): void;
  /** The worker stays for this, even if the dialog is closed meanwhile. */
  seeThrough(work: Promise<void>): Promise<void>;
}

/** Lasts as long as the calling component. Comparing branches takes no contested `entry`. */
export function contestJobs(log: Log, entry?: number): ContestJobs {
  let running: { thread: Thread<ContestWorker>; head: number } | undefined;
  let doing = $state.raw<Doing>();
  let underWay = 0;
  let last: Promise<unknown> = Promise.resolve();

  function start(): Thread<ContestWorker> {
    // A worker knows the log only as it was lent, and a reroll adds to it.
    if (running?.head === log.head.n) return running.thread;
    stop();
    const thread = startThread<ContestWorker, Doing>(Script, (news) => (doing = news));
    running = { thread, head: log.head.n };
    // Whatever goes wrong here, the job that follows will say.
    thread.call((worker) => worker.open(lend(log), entry)).catch(() => {});
    return thread;
  }

  function stop(): void {
    running?.thread.stop(new Declined());
    running = undefined;
  }

  // It starts up while the DM is still typing the claim.
  start();
  onDestroy(() => void last.then(stop, stop));

  return {
    get doing() {
      return doing;
    },
    async run(job) {
      const thread = start();
      underWay++;
      doing = { label: 'Working out the new future' };
      try {
        return await thread.call(job);
      } finally {
        if (--underWay === 0) doing = undefined;
      }
    },
    seeThrough: (work) => (last = work),
    cancel() {
      if (underWay > 0) stop();
    },
  };
}
