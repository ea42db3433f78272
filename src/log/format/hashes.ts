import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

/*
 * Each line ends in the `sum` of the rest of its text, so damage is known by the record. A head also
 * has the `hash` of the sums since the head before, so its own sum stands for all the file up to it.
 *
 *   head ─ sum ─┐
 *   entry ─ sum ─┼─ hash ─ head ─ sum ─┐
 *   entry ─ sum ─┘        entry ─ sum ─┴─ hash ─ head
 */

const DIGEST_BYTES = 8;

export function digest(text: string): string {
  return bytesToHex(sha256(utf8ToBytes(text)).subarray(0, DIGEST_BYTES));
}

const ending = (sum: string): string => `,"sum":"${sum}"}`;

/** The line that stores a JSON object, and its sum. */
export function withSum(value: object): { text: string; sum: string } {
  const json = JSON.stringify(value);
  const sum = digest(json);
  return { text: json.slice(0, -1) + ending(sum), sum };
}

/** Whether `text`, which parses to `value`, is what was written. */
export function sumHolds(text: string, value: object, sum: string): boolean {
  const end = ending(sum);
  if (text.endsWith(end) && digest(`${text.slice(0, -end.length)}}`) === sum) return true;
  // Another program may have saved the same JSON with other spacing or escapes.
  return digest(JSON.stringify({ ...value, sum: undefined })) === sum;
}
