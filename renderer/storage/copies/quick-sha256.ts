import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';

const encoder = new TextEncoder();
const room = new Uint8Array(2 ** 16);

/** For `useSha256`. In Chromium, making an encoder and a buffer for a line costs more than hashing it. */
export function quickSha256(text: string): string {
  const { read, written } = encoder.encodeInto(text, room);
  return bytesToHex(sha256(read < text.length ? encoder.encode(text) : room.subarray(0, written)));
}
