import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

let hash = (text: string): string => bytesToHex(sha256(utf8ToBytes(text)));

/** The SHA-256 of a text's UTF-8, in hexadecimal. */
export const sha256Of = (text: string): string => hash(text);

/** A program that hashes a whole campaign gives the quickest way that its platform has. */
export function useSha256(quicker: typeof hash): void {
  hash = quicker;
}
