import { readFiles, type ImportJob, type ImportResult } from '../../../src/formats/read-files';

export interface Request {
  job: ImportJob;
  /** Files, or pasted text. */
  sources: readonly (File | string)[];
}

/** How many files are done, and at last the result. */
export type Reply = number | ImportResult | { fault: string };

const reply = (message: Reply): void => postMessage(message);

onmessage = ({ data: { job, sources } }: MessageEvent<Request>) => {
  const files = sources.map((source) =>
    typeof source === 'string'
      ? { name: '', size: source.length, read: async () => source }
      : {
          name: source.name,
          size: source.size,
          read: async () => new Uint8Array(await source.arrayBuffer()),
        },
  );
  readFiles(job, files, reply).then(reply, (error) => reply({ fault: String(error) }));
};
