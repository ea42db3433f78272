import { sha256Of } from '../../base/sha256';

/*
 * Each line ends in the `sum` of the rest of its text, so damage is known by the record. A head also
 * has the `hash` of the sums since the head before, so its own sum stands for all the file up to it.
 *
 *   head ─ sum ─┐
 *   entry ─ sum ─┼─ hash ─ head ─ sum ─┐
 *   entry ─ sum ─┘        entry ─ sum ─┴─ hash ─ head
 */

const DIGEST_DIGITS = 16;

export function digest(text: string): string {
  return sha256Of(text).slice(0, DIGEST_DIGITS);
}

const ending = (sum: string): string => `,"sum":"${sum}"}`;

/** The line that stores a JSON object, and its sum. */
export function withSum(value: object): { text: string; sum: string } {
  const json = JSON.stringify(value);
  const sum = digest(json);
  return { text: json.slice(0, -1) + ending(sum), sum };
}

/** A line that ends as `withSum` leaves it, taken apart. Whether the sum holds is yet to be seen. */
export function withoutSum(text: string): { json: string; sum: string } | undefined {
  const sum = text.slice(-DIGEST_DIGITS - 2, -2);
  const end = ending(sum);
  return text.endsWith(end) ? { json: `${text.slice(0, -end.length)}}`, sum } : undefined;
}

/** Whether `text`, which parses to `value`, is what was written. */
export function sumHolds(text: string, value: object, sum: string): boolean {
  const parts = withoutSum(text);
  if (parts?.sum === sum && digest(parts.json) === sum) return true;
  // Another program may have saved the same JSON with other spacing or escapes.
  return digest(JSON.stringify({ ...value, sum: undefined })) === sum;
}
