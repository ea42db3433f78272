import { refuse } from '../../base/refusal';
import { cellText, quoted, type Cell, type Grid } from './grid';

export type DecimalMark = '.' | ',' | null;

const PLAIN = /^\d*(?:[.,]\d+)?(?:e[+-]?\d+)?$/i;
const GROUPED = /^[1-9]\d{0,2}([.,' ’])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d+)?$/;
const FRACTION = /^(?:(\d+) +)?(\d+)[/⁄]([1-9]\d*)$/;

/** The mark that the sheet's own numbers show to be its decimal one, or null if they do not. */
export function decimalMark({ rows, separator }: Grid): DecimalMark {
  const texts = rows.flatMap(({ cells }) => cells.filter((cell) => typeof cell === 'string'));
  const marks = new Set(texts.map((text) => /^[x×]? ?\d+([.,])\d\d?(?![\d.,])/i.exec(text)?.[1]));
  if (marks.has(',')) return marks.has('.') ? null : ',';
  return marks.has('.') || separator === ',' ? '.' : null;
}

/** A number as people type it (`1,5`, `1 200`, `+3`, `1½`), or null if the cell holds none. */
export function readNumber(cell: Cell, mark: DecimalMark): number | null {
  if (typeof cell === 'number') return Number(cell.toPrecision(15));
  const [, sign = '', digits = ''] = /^'?([+−–-]?) ?(.*)$/s.exec(cellText(cell)) ?? [];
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
    const [thousands, decimal] = [text.replace(group, ''), `${text}0`];
    refuse(`${quoted(text)} can be read in two ways. Write ${thousands} or ${decimal}.`);
  }
  const isGrouped = group !== undefined && !(couldBeEither && group === mark);
  const plain = isGrouped ? text.replaceAll(group, '') : text;
  const size = PLAIN.test(plain) ? Number(plain.replace(',', '.')) : NaN;
  return Number.isFinite(size) ? size : null;
}
