import { onDestroy } from 'svelte';
import type { ImportJob, ImportResult, Previews } from '../../../src/formats/read-files';
import { startThread, type Thread } from '../../ui/browser/threads';
import type { Importer, Sources } from './worker';
import ImportWorker from './worker?worker';

export interface Reader<Kind extends keyof Previews> {
  /** How many of the files are done, while it is reading. */
  readonly progress: { done: number; of: number } | undefined;
  /** Cancels any earlier reading. One that is cancelled gives neither a preview nor a refusal. */
  read(job: ImportJob<Kind>, sources: Sources): Promise<ImportResult<Kind>>;
  cancel(): void;
}

/** Reads files off the main thread, for as long as the calling component lives. */
export function importReader<Kind extends keyof Previews>(): Reader<Kind> {
  let progress = $state.raw<Reader<Kind>['progress']>();
  let thread: Thread<Importer> | undefined;

  function cancel(): void {
    thread?.stop();
    thread = progress = undefined;
  }

  onDestroy(cancel);
  return {
    get progress() {
      return progress;
    },
    cancel,
    async read(job, sources) {
      if (progress) cancel();
      thread ??= startThread(ImportWorker, (done) => (progress &&= { ...progress, done }));
      progress = { done: 0, of: sources.length };
      const plain = $state.snapshot(job) as ImportJob;
      try {
        const result = await thread.call((served) => served.read(plain, sources));
        progress = undefined;
        return result as ImportResult<Kind>;
      } catch (error) {
        const { name, message } = error as Error;
        if (name === 'AbortError') return { maps: [] };
        cancel();
        return { refusal: `That could not be read. ${message}`, maps: [] };
      }
    },
  };
}
