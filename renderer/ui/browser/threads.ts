// The one way to a worker. Its script calls `serve` with some functions, and the window calls those
// through a `Thread`. What goes either way is copied, so a large result is best a string or a buffer.
import { expose, wrap, type Remote } from 'comlink';
import { Refusal } from '../../../src/base/refusal';
import type { Watch } from './slices';

/** What `import Script from './worker?worker'` gives. */
type Script = new () => Worker;

export interface Thread<Served> {
  /** Rejects with what the worker threw, or as soon as the thread stops or fails. */
  call<T>(job: (served: Remote<Served>) => Promise<T>): Promise<T>;
  /** Ends the worker in mid-step, and frees its memory. */
  stop(reason?: unknown): void;
}

/** For a screen, a dialog or a worker whose code could not be fetched. */
export const HOST_STOPPED =
  'Waylog has stopped, so this could not be loaded. Start it again, open the address that it prints, and reload this page.';

/** `hear` is given whatever the worker will `tell`, in order, and nothing once it is stopped. */
export function startThread<Served, News = number>(
  Start: Script,
  hear?: (news: News) => void,
): Thread<Served> {
  const worker = new Start();
  const served = wrap<Served>(worker);
  const running = new AbortController();
  const { signal } = running;

  function stop(reason?: unknown): void {
    worker.onmessage = null;
    worker.terminate();
    running.abort(reason);
  }

  worker.onmessage = ({ data }) => 'news' in data && hear?.(data.news);
  worker.onerror = (event) => {
    event.preventDefault();
    // Only an error in the worker's own code has a message. One without is a failure to fetch it.
    stop(new Error(event.message || HOST_STOPPED));
  };
  return {
    stop,
    call: (job) =>
      new Promise((resolve, reject) => {
        signal.throwIfAborted();
        const stopped = (): void => reject(signal.reason);
        signal.addEventListener('abort', stopped);
        job(served)
          .then(resolve, (error) => reject(revived(error)))
          .finally(() => signal.removeEventListener('abort', stopped));
      }),
  };
}

/** An error loses its class on the way. */
function revived(error: unknown): unknown {
  return error instanceof Error && error.name === 'Refusal' ? new Refusal(error.message) : error;
}

/** Does one job in a worker of its own. Rejects with the signal's reason if it is called off. */
export async function inThread<Served, T>(
  Start: Script,
  job: (served: Remote<Served>) => Promise<T>,
  { progress, signal }: Watch = {},
): Promise<T> {
  signal?.throwIfAborted();
  const thread = startThread<Served>(Start, progress);
  const stop = (): void => thread.stop(signal?.reason);
  signal?.addEventListener('abort', stop);
  try {
    return await thread.call(job);
  } finally {
    signal?.removeEventListener('abort', stop);
    stop();
  }
}

/** In a worker: offers these functions to the window. */
export function serve(served: object): void {
  expose(served);
}

/** Often enough to look alive, and seldom enough that drawing costs the page little. */
const NEWS_EVERY_MS = 100;

let told = -Infinity;

/** In a worker: tells the window something, such as the share that is done. */
export function tell(news: unknown): void {
  postMessage({ news });
  told = performance.now();
}

/** The same for news that later news replaces, so that most of it can be left untold. */
export function tellProgress(news: unknown): void {
  if (performance.now() - told >= NEWS_EVERY_MS) tell(news);
}
