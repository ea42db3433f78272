import { numberIn } from '../../../src/base/numbers';

/**
 * A number as typed: nothing for an empty field, and NaN for anything unclear, which every schema
 * refuses. "1,5" and "1½" are one and a half, and "1,500" is fifteen hundred, as the app writes it.
 */
export function typedNumber(text: string): number | undefined {
  const plain = text
    .replace(/[^¼½¾]/g, (character) => character.normalize('NFKC'))
    .trim()
    .replace(/(?<=\d)\.$/, '');
  if (plain === '') return undefined;
  // Hit points are often written "24/31", and that is no fraction.
  return /^\d+\/(?![2348]$)|^(\d+)\/\1$|e/i.test(plain) ? NaN : (numberIn(plain, '.') ?? NaN);
}
