import { refuse } from './refusal';

export type DecimalMark = '.' | ',' | null;

const PLAIN = /^\d*(?:[.,]\d+)?(?:e[+-]?\d+)?$/i;
const GROUPED = /^[1-9]\d{0,2}([.,' ’])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d+)?$/;
const FRACTION = /^(?:(\d+) +)?(\d+)[/⁄]([1-9]\d*)$/;

/** A number as people write it (`1,5`, `1 200`, `+3`, `1½`), or null. Without a `mark`, `1,200` is refused. */
export function numberIn(text: string, mark: DecimalMark): number | null {
  const [, sign = '', digits = ''] = /^'?([+−–-]?) ?(.*)$/s.exec(text) ?? [];
  const size = readSize(
    digits.replace(/[¼½¾]/, (part) => ` ${part.normalize('NFKC')}`).trim(),
    mark,
  );
  return size && sign !== '' && sign !== '+' ? -size : size;
}

function readSize(text: string, mark: DecimalMark): number | null {
  if (!/\d/.test(text) || text.length > 30) return null;
  const fraction = FRACTION.exec(text);
  if (fraction) return Number(fraction[1] ?? 0) + Number(fraction[2]) / Number(fraction[3]);

  const group = GROUPED.exec(text)?.[1];
  const couldBeEither = group !== undefined && PLAIN.test(text);
  if (couldBeEither && mark === null) {
    refuse(`“${text}” can be read in two ways. Write ${text.replace(group, '')} or ${text}0.`);
  }
  const isGrouped = group !== undefined && !(couldBeEither && group === mark);
  const plain = isGrouped ? text.replaceAll(group, '') : text;
  const size = PLAIN.test(plain) ? Number(plain.replace(',', '.')) : NaN;
  return Number.isFinite(size) ? size : null;
}
