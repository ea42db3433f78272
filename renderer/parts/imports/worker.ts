import { readFiles, type ImportJob, type ImportResult } from '../../../src/formats/read-files';
import { serve, tell } from '../../ui/browser/threads';

/** Files, or pasted text. */
export type Sources = readonly (File | string)[];

const importer = {
  /** Tells how many files are done. */
  read(job: ImportJob, sources: Sources): Promise<ImportResult> {
    const files = sources.map((source) =>
      typeof source === 'string'
        ? { name: '', size: source.length, read: async () => source }
        : {
            name: source.name,
            size: source.size,
            read: async () => new Uint8Array(await source.arrayBuffer()),
          },
    );
    return readFiles(job, files, tell);
  },
};

export type Importer = typeof importer;

serve(importer);
