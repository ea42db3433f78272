import { refuse } from '../../../src/base/refusal';
import { tidyAmount } from '../../../src/model/party/stores';
import { typedNumber } from '../../ui/forms/typed-number';

/** The change that was typed, either as the new number or, with a sign, as the change itself. */
export function differenceTyped(
  text: string,
  now: number,
  most: number,
  field: string,
  whole = true,
): number {
  const typed = typedNumber(text);
  if (typed === undefined) return 0;
  const relative = /^[\s']*[-+−–]/.test(text.normalize('NFKC'));
  if (!(whole ? Number.isInteger : Number.isFinite)(typed) || (!relative && typed > most)) {
    refuse(`Enter 0 to ${most}, or a change such as −2.`, field);
  }
  return relative ? typed : tidyAmount(typed - now);
}
