import { createQueue } from '../../../src/base/queue';
import { useSha256 } from '../../../src/base/sha256';
import { serve, tell, tellProgress } from '../../ui/browser/threads';
import { openDatabase } from '../db/database';
import { jobsHere } from './jobs';
import { quickSha256 } from '../copies/quick-sha256';
import { reasonOf } from '../host/reason';
import type { CampaignStore, Listener, LongJobs } from '../copies/store';

/** What the window knows of the campaigns. It waits for the job, so only the worker changes any. */
type Known = Pick<CampaignStore, 'campaigns' | 'unconfirmed' | 'emptied'>;

export type News =
  | { known: Known }
  | { share: number }
  | { heard: Exclude<keyof Listener, 'changed'>; args: unknown[] };

const cancelled = new AbortController();

const passOn =
  (heard: Exclude<keyof Listener, 'changed'>) =>
  (...args: unknown[]): void =>
    tell({ heard, args });

const worker = {
  async run(key: string, known: Known, job: keyof LongJobs, args: unknown[]): Promise<unknown> {
    const listener: Listener = {
      changed: () => tell({ known }),
      notice: passOn('notice'),
      parted: passOn('parted'),
      failing: passOn('failing'),
      replaced: passOn('replaced'),
      emptied: passOn('emptied'),
      repairing: (share) =>
        (share === undefined ? tell : tellProgress)({ heard: 'repairing', args: [share] }),
    };
    const store: CampaignStore = {
      ...known,
      db: await openDatabase(key),
      held: new Map(),
      inWorker: true,
      enqueue: createQueue(),
      listener,
      jobs: (watch) => jobsHere(store, watch),
    };
    const progress = (share: number): void => (share < 1 ? tellProgress : tell)({ share });
    const jobs = store.jobs({ signal: cancelled.signal, progress });
    try {
      return await Reflect.apply(jobs[job], jobs, args);
    } catch (error) {
      // Only a name and a message reach the window, and Dexie keeps the cause elsewhere.
      const { name } = error as Error;
      throw Object.assign(new Error(reasonOf(error)), { name });
    } finally {
      tell({ known });
    }
  },
  /** The job itself gives up, since only it knows whether it has begun to write. */
  cancel: (): void => cancelled.abort(),
};

export type JobsWorker = typeof worker;

useSha256(quickSha256);
serve(worker);
