import { readLines, type Line } from '../../src/log/file';

/** Long work says how far it has come, from 0 to 1, and may be cancelled. */
export interface Watch {
  progress?(share: number): void;
  signal?: AbortSignal;
}

export const SLICE_MS = 30;

/** A message, unlike a timer, is not held back in a hidden tab. */
export function letPagePaint(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

/** Reads a campaign file's lines without freezing the page. */
export async function readInSlices(text: string, watch: Watch = {}): Promise<Line[]> {
  const lines: Line[] = [];
  let since = performance.now();
  let share = 0;
  for (const line of readLines(text, (done) => (share = done))) {
    lines.push(line);
    if (performance.now() - since < SLICE_MS) continue;
    watch.progress?.(share);
    await letPagePaint();
    watch.signal?.throwIfAborted();
    since = performance.now();
  }
  watch.signal?.throwIfAborted();
  return lines;
}
