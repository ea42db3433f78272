import { refuse } from '../../base/refusal';
import type { Fields } from '../sheet/column-map';
import { cellText, type Row } from '../sheet/grid';
import { withoutLinks } from '../source/links';
import { withoutDice } from './dice';
import type { TableField } from './fields';
import { readRange } from './ranges';

/** The columns that make one table. Parts without a name are pieces of the same one. */
export interface TablePart {
  name?: string;
  /** Its rolls or weights. Without any, it is a plain list. */
  odds?: number;
  to?: number;
  text: number[];
  count: number[];
  detail: number[];
  table: number[];
  secret: number[];
  once: number[];
}

/*
 *   d6 | Day | Night             one roll: a table for each column of its own
 *   Beast | Coast | Moor         one text: a table for each column of rolls
 *   d20 | Result | d20 | Result  each roll has a text: halves of one table, or two side by side
 */
export function partsOf(
  fields: Fields<TableField>,
  header: Row | undefined,
  body: readonly Row[],
): TablePart[] {
  const headingOf = (column = -1): string =>
    withoutDice(withoutLinks(cellText(header?.cells[column]))) || `Column ${column + 1}`;
  const holding = (wanted: TableField[], from = 0, to = fields.length): number[] =>
    fields.flatMap((field, column) =>
      field && wanted.includes(field) && column >= from && column < to ? column : [],
    );
  const partIn = (from?: number, to?: number): TablePart => ({
    odds: holding(['roll', 'weight'], from, to)[0],
    to: holding(['to'], from, to)[0],
    text: holding(['text', 'own'], from, to),
    count: holding(['count'], from, to),
    detail: holding(['detail'], from, to),
    table: holding(['table'], from, to),
    secret: holding(['secret'], from, to),
    once: holding(['once'], from, to),
  });

  const whole = partIn();
  const [odds, own] = [holding(['roll', 'weight']), holding(['own'])];
  if (whole.text.length + whole.table.length === 0) refuse('The rows have no text.');
  if (odds.length <= 1) {
    if (own.length === 0) return [whole];
    return own.map((column) => ({
      ...whole,
      name: headingOf(column),
      text: [...holding(['text']), column],
    }));
  }

  const textFirst = (whole.text[0] ?? 0) < (odds[0] ?? 0);
  const sides = odds.map((column, index) =>
    textFirst ? partIn((odds[index - 1] ?? -1) + 1, column + 1) : partIn(column, odds[index + 1]),
  );
  if (sides.some(({ text }) => text.length === 0))
    return odds.map((column) => ({ ...whole, name: headingOf(column), odds: column }));

  const starts = odds.map(
    (column) => body.map(({ cells }) => readRange(cells[column])).find(Boolean)?.from ?? 0,
  );
  const ends = odds.map(
    (column) => body.map(({ cells }) => readRange(cells[column])).findLast(Boolean)?.to ?? 0,
  );
  const runsOn = starts.every((start, index) => index === 0 || start > (starts[index - 1] ?? 0));
  const isHalved = runsOn && ends.every((end, index) => index === 0 || end !== ends[index - 1]);
  return isHalved ? sides : sides.map((side) => ({ ...side, name: headingOf(side.text[0]) }));
}
