/**
 * A number as typed: nothing for an empty field, and NaN for anything unclear, which every schema
 * refuses. "1,5" is one and a half, but "1,500" could be read two ways.
 */
export function typedNumber(text: string): number | undefined {
  const plain = text
    .normalize('NFKC')
    .trim()
    .replace('−', '-')
    .replace(/,(?=\d{1,2}$)/, '.');
  if (plain === '') return undefined;
  return /^[+-]?(\d+\.?\d*|\.\d+)$/.test(plain) ? Number(plain) : NaN;
}
