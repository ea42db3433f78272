import type { Work } from '../../../src/base/work';

/** Inside a frame, so that typing and scrolling go on meanwhile. */
const SLICE_MS = 12;

/** Long work says how far it has come, from 0 to 1, and may be cancelled. */
export interface Watch {
  progress?(share: number): void;
  signal?: AbortSignal;
}

/** Unlike a timer, a message is neither delayed nor slowed in a hidden window. */
export function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

/** Gives a function to call between steps: when a slice is used up, it gives a pause to await. */
export function pacer(): () => Promise<void> | undefined {
  let until = performance.now() + SLICE_MS;
  const resume = (): void => void (until = performance.now() + SLICE_MS);
  return () => (performance.now() < until ? undefined : nextTask().then(resume));
}

/** Does the work without freezing the page. Rejects with the signal's reason if it is called off. */
export async function sliceBySlice<T>(work: Work<T>, { progress, signal }: Watch = {}): Promise<T> {
  const pace = pacer();
  for (;;) {
    signal?.throwIfAborted();
    const step = work.next();
    if (step.done) return step.value;
    const pause = pace();
    if (!pause) continue;
    progress?.(step.value);
    await pause;
  }
}
