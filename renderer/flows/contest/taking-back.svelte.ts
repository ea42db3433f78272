import type { Brief } from '../../../src/contest/contest';
import { effectWords, type Correction } from '../../../src/contest/correction';
import { isCorrected } from '../../../src/contest/verdict';
import type { Log } from '../../../src/log/ledger/log';
import { contestJobs, type ContestJobs } from './work/jobs.svelte';

/** What upholding a roll would take back, if the party has been corrected for it. */
export interface TakingBack {
  readonly words: readonly string[];
  /** One of its own, so that no change of the claim calls this off. */
  readonly jobs: ContestJobs | undefined;
  result(): Promise<Correction | undefined>;
}

export function takingBack(log: Log, brief: Brief): TakingBack {
  const jobs = isCorrected(brief) ? contestJobs(log, brief.own.entry.n) : undefined;
  let words = $state.raw<string[]>([]);
  let working: Promise<Correction | undefined> | undefined;

  async function work(): Promise<Correction | undefined> {
    const preview = await jobs?.run((worker) => worker.preview({}));
    if (preview) words = effectWords(brief.present, preview.correction);
    return preview?.correction;
  }

  function result(): Promise<Correction | undefined> {
    working ??= work();
    working.catch(() => (working = undefined));
    return working;
  }

  void result();
  return {
    get words() {
      return words;
    },
    jobs,
    result,
  };
}
