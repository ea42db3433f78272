import type { Watch } from '../../ui/browser/slices';
import { startThread } from '../../ui/browser/threads';
import { keyOf } from '../db/database';
import { host } from '../host/host';
import { jobsHere } from './jobs';
import type { JobsWorker, News } from './jobs-worker';
import Script from './jobs-worker?worker';
import { CANNOT_HOLD } from '../copies/repair';
import { summaries, type CampaignStore, type LongJobs } from '../copies/store';

/** Less than this is read in about the time that a worker takes to start. */
const LARGE = { bytes: 1_000_000, records: 2_000 };

/** Does each job in a worker, unless it is small or only the window can do it. */
export function jobsAway(store: CampaignStore, watch: Watch = {}): LongJobs {
  const here = jobsHere(store, watch);
  const { signal, progress } = watch;

  function hear(news: News): void {
    if ('share' in news) return progress?.(news.share);
    if ('heard' in news) return Reflect.apply(store.listener[news.heard], undefined, news.args);
    Object.assign(store, news.known);
    store.listener.changed(summaries(store));
  }

  async function away(job: keyof LongJobs, args: unknown[]): Promise<unknown> {
    signal?.throwIfAborted();
    const thread = startThread<JobsWorker, News>(Script, hear);
    const cancel = (): void => void thread.call((it) => it.cancel()).catch(() => {});
    signal?.addEventListener('abort', cancel);
    const { campaigns, unconfirmed, emptied } = store;
    const known = { campaigns, unconfirmed, emptied };
    try {
      return await thread.call((it) => it.run(keyOf(store.db), known, job, args));
    } catch (error) {
      throw signal?.aborted && (error as Error).name === 'AbortError' ? signal.reason : error;
    } finally {
      signal?.removeEventListener('abort', cancel);
      thread.stop();
      store.listener.repairing(undefined);
    }
  }

  /** With the host stopped there is no worker to be had, and the app's own copy is still read. */
  async function isLarge(id: string): Promise<boolean> {
    const bytes = await host.size(id).catch(() => undefined);
    const records = (await store.db.campaigns.get(id).catch(() => undefined))?.head?.n ?? 0;
    return bytes !== undefined && (bytes > LARGE.bytes || records > LARGE.records);
  }

  function placed<Job extends keyof LongJobs>(
    job: Job,
    isLong: (...args: Parameters<LongJobs[Job]>) => boolean | Promise<boolean>,
  ): LongJobs[Job] {
    return (async (...args: Parameters<LongJobs[Job]>) => {
      const inWindow = (): unknown => Reflect.apply(here[job], here, args);
      if (store.held.size > 0 || !(await isLong(...args))) return inWindow();
      return away(job, args).catch((error) => {
        if (error.message === CANNOT_HOLD) return inWindow();
        throw error;
      });
    }) as LongJobs[Job];
  }

  return {
    repair: placed('repair', (id) => isLarge(id)),
    export: placed('export', isLarge),
    import: placed('import', ({ size }) => size > LARGE.bytes),
    restore: placed('restore', (id) => isLarge(id)),
    adoptStray: placed('adoptStray', () => true),
    takeFromDatabase: placed('takeFromDatabase', () => true),
  };
}
