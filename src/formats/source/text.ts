import { LIMITS } from '../../base/limits';
import { refuse } from '../../base/refusal';

/** What a reader takes: a file's bytes, or pasted text. */
export type Source = Uint8Array | string;

/** Text copied from a chat or from notes often comes in a Markdown code block. */
const CODE_FENCE = /^```\w* *$/gm;

export function refuseOversized(source: Pick<Source, 'length'>): void {
  if (source.length > LIMITS.importFileBytes)
    refuse(`That is too large to import: the limit is ${LIMITS.importFileBytes / 2 ** 20} MB.`);
}

export function readText(source: Source): string {
  refuseOversized(source);
  const text = (typeof source === 'string' ? source : decode(source)).replace(CODE_FENCE, '');
  if (text.trim() === '') refuse('There is nothing to read: it is empty.');
  return text;
}

/** Enough to tell what kind of file it is. */
export function startOf(source: Source): string {
  const start = source.slice(0, 1024);
  return typeof start === 'string' ? start : new TextDecoder().decode(start);
}

function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return refuse(
      'This file is not UTF-8 text. Save it again as UTF-8, or a sheet as “CSV UTF-8” or xlsx.',
    );
  }
}
