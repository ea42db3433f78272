import { numberIn, type DecimalMark } from '../../base/numbers';
import { cellText, type Cell, type Grid } from './grid';

/** The mark that the sheet's own numbers show to be its decimal one, or null if they do not. */
export function decimalMark({ rows, separator }: Grid): DecimalMark {
  const texts = rows.flatMap(({ cells }) => cells.filter((cell) => typeof cell === 'string'));
  const marks = new Set(texts.map((text) => /^[x×]? ?\d+([.,])\d\d?(?![\d.,])/i.exec(text)?.[1]));
  if (marks.has(',')) return marks.has('.') ? null : ',';
  return marks.has('.') || separator === ',' ? '.' : null;
}

export function readNumber(cell: Cell, mark: DecimalMark): number | null {
  return typeof cell === 'number' ? Number(cell.toPrecision(15)) : numberIn(cellText(cell), mark);
}
