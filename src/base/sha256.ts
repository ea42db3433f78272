import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

let hash = (text: string): string => bytesToHex(sha256(utf8ToBytes(text)));

/** The SHA-256 of a text's UTF-8, in hexadecimal. */
export const sha256Of = (text: string): string => hash(text);

/** Node's own is many times quicker. A browser's is no use here, since it must be awaited. */
export function useSha256(native: typeof hash): void {
  hash = native;
}
