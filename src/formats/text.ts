import { LIMITS } from '../limits';
import { refuse } from '../refusal';

/** What a reader takes: a file's bytes, or pasted text. */
export type Source = Uint8Array | string;

export function refuseOversized(source: Pick<Source, 'length'>): void {
  if (source.length > LIMITS.importFileBytes)
    refuse(`That is too large to import: the limit is ${LIMITS.importFileBytes / 2 ** 20} MB.`);
}

export function readText(source: Source): string {
  refuseOversized(source);
  const text = typeof source === 'string' ? source : decode(source);
  if (text.trim() === '') refuse('There is nothing to read: it is empty.');
  return text;
}

function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return refuse('This file is not UTF-8 text. If it is a sheet, save it as “CSV UTF-8” or xlsx.');
  }
}

/** A picked file's bytes. Of a huge one, only enough is read to have it refused. */
export async function bytesOfFile(file: Blob): Promise<Uint8Array> {
  return new Uint8Array(await file.slice(0, LIMITS.importFileBytes + 1).arrayBuffer());
}
