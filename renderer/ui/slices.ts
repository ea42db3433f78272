import type { Work } from '../../src/journal/work';

/** Well inside a frame, so that typing and scrolling go on meanwhile. */
const SLICE_MS = 12;

/** Unlike a timer, a message is neither delayed nor slowed in a hidden window. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  });
}

/** Does the work a slice at a time. Gives null if it is called off first. */
export async function sliceBySlice<T>(
  work: Work<T>,
  signal: AbortSignal,
  progress: (share: number) => void,
): Promise<T | null> {
  for (let until = 0; !signal.aborted;) {
    const step = work.next();
    if (step.done) return step.value;
    if (performance.now() < until) continue;
    progress(step.value);
    await nextTask();
    until = performance.now() + SLICE_MS;
  }
  return null;
}
