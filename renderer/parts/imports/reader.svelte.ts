import { onDestroy } from 'svelte';
import type { ImportJob, ImportResult, Previews } from '../../../src/formats/read-files';
import type { Reply, Request } from './worker';
import ImportWorker from './worker?worker';

export interface Reader<Kind extends keyof Previews> {
  /** How many of the files are done, while it is reading. */
  readonly progress: { done: number; of: number } | undefined;
  /** Cancels any earlier reading. One that is cancelled gives neither a preview nor a refusal. */
  read(job: ImportJob<Kind>, sources: Request['sources']): Promise<ImportResult<Kind>>;
  cancel(): void;
}

/** Reads files off the main thread, for as long as the calling component lives. */
export function importReader<Kind extends keyof Previews>(): Reader<Kind> {
  let progress = $state.raw<Reader<Kind>['progress']>();
  let worker: Worker | undefined;
  let settle: ((result: ImportResult<Kind>) => void) | undefined;

  function cancel(): void {
    if (worker) worker.onmessage = null;
    worker?.terminate();
    worker = progress = undefined;
    settle?.({ maps: [] });
  }

  onDestroy(cancel);
  return {
    get progress() {
      return progress;
    },
    cancel,
    read(job, sources) {
      if (progress) cancel();
      const running = (worker ??= new ImportWorker());
      progress = { done: 0, of: sources.length };
      running.postMessage({ job: $state.snapshot(job), sources });
      return new Promise((resolve) => {
        settle = resolve;
        const fail = (why: string): void => {
          resolve({ refusal: `That could not be read. ${why}`, maps: [] });
          cancel();
        };
        running.onerror = (event) => {
          event.preventDefault();
          fail(event.message || 'Is Waylog still running?');
        };
        running.onmessage = ({ data }: MessageEvent<Reply>) => {
          progress = typeof data === 'number' ? { done: data, of: sources.length } : undefined;
          if (typeof data === 'number') return;
          if ('fault' in data) fail(data.fault);
          else resolve(data as ImportResult<Kind>);
        };
      });
    },
  };
}
