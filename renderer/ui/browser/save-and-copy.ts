import filenamify from 'filenamify/browser';
import { toast } from './announce.svelte';

const DOWNLOAD_GRACE_MS = 60_000;

/** Offers a file to save. `name` may be any text of the user's; `extension` has no dot. */
export function saveFile(name: string, extension: string, contents: BlobPart): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([contents], { type: 'application/octet-stream' }));
  link.download = `${filenamify(name, { replacement: '-', maxLength: 60 })}.${extension}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_GRACE_MS);
}

export async function copyText(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    toast('Copied.');
  } catch {
    toast('Nothing was copied: this window may not use the clipboard.');
  }
}
