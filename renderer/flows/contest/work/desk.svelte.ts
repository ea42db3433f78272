import type { Remote } from 'comlink';
import { onDestroy } from 'svelte';
import type { Log } from '../../../../src/log/ledger/log';
import { lend } from '../../../storage/db/lent-log';
import { Declined } from '../../../ui/browser/ask-first.svelte';
import { startThread, type Thread } from '../../../ui/browser/threads';
import type { Clerk, Doing } from './worker';
import ClerkWorker from './worker?worker';

/** The window's side of a contest's worker. Every job says all that it needs, so any can be called off. */
export interface Desk {
  /** What is being done, if anything is. */
  readonly doing: Doing | undefined;
  /** Rejects with `Declined` if it is cancelled. */
  run<T>(job: (clerk: Remote<Clerk>) => Promise<T>): Promise<T>;
  cancel(): void;
  /** The worker stays for this, even if the dialog is closed meanwhile. */
  seeThrough(work: Promise<void>): Promise<void>;
}

/** Lasts as long as the calling component. Comparing branches takes no contested `entry`. */
export function openDesk(log: Log, entry?: number): Desk {
  let hired: { thread: Thread<Clerk>; head: number } | undefined;
  let doing = $state.raw<Doing>();
  let jobs = 0;
  let last: Promise<unknown> = Promise.resolve();

  function hire(): Thread<Clerk> {
    // A worker knows the log only as it was lent, and a reroll adds to it.
    if (hired?.head === log.head.n) return hired.thread;
    dismiss();
    const thread = startThread<Clerk, Doing>(ClerkWorker, (news) => (doing = news));
    hired = { thread, head: log.head.n };
    // Whatever goes wrong here, the job that follows will say.
    thread.call((clerk) => clerk.open(lend(log), entry)).catch(() => {});
    return thread;
  }

  function dismiss(): void {
    hired?.thread.stop(new Declined());
    hired = undefined;
  }

  // It starts up while the DM is still typing the claim.
  hire();
  onDestroy(() => void last.then(dismiss, dismiss));

  return {
    get doing() {
      return doing;
    },
    async run(job) {
      const thread = hire();
      jobs++;
      doing = { label: 'Working out the new future' };
      try {
        return await thread.call(job);
      } finally {
        if (--jobs === 0) doing = undefined;
      }
    },
    seeThrough: (work) => (last = work),
    cancel() {
      if (jobs > 0) dismiss();
    },
  };
}
