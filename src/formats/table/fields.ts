import type { Fields } from '../sheet/column-map';
import { isBlank, cellKey, cellText, type Cell, type Row } from '../sheet/grid';
import { diceIn, isOnlyDice } from './dice';
import { readRange, readRanges } from './ranges';

/** What a column of a table can hold. */
export const TABLE_FIELDS = {
  roll: 'The roll',
  to: 'The end of the roll’s range',
  weight: 'A weight or a chance',
  text: 'What is met',
  own: 'A table of its own',
  count: 'How many',
  detail: 'More about it',
  table: 'A table to roll on next',
  secret: 'For the DM alone',
  once: 'Whether it comes only once',
};

export type TableField = keyof typeof TABLE_FIELDS;

const HEADINGS: [TableField | 'other', RegExp][] = [
  ['roll', /^(roll|range|dice|die|diceroll|dieroll|from|min|low)$/],
  ['to', /^(to|max|high)$/],
  ['weight', /^(weight(ing)?s?|chances?|odds|probability|likelihood|frequency|percent(age)?)$/],
  ['count', /^(number|no|num|count|quantity|qty|amount|howmany|(number|no)appearing)$/],
  ['text', /^(text|what|name|(random)?(encounter|result|event|creature|monster|outcome)s?)$/],
  [
    'detail',
    /^(descriptions?|details?|notes?|comments?|remarks?|effects?|activity|doing|twist|complication)$/,
  ],
  ['table', /^(table|thenrollon)$/],
  [
    'secret',
    /^(secrets?|hidden|private|(for(the)?)?[dg]ms?(only|notes?|text|secrets?)?|(secrets?|notes?)(for(the)?)?[dg]m(only)?)$/,
  ],
  ['once', /^(once(only)?|onlyonce|onetime|oneoff|unique)$/],
  [
    'other',
    /^(cr|xp|ac|hp|dc|level|page|pg|source|book|type|rarity|treasure|loot|reaction|mood|id)$/,
  ],
];

/** Headings that say where or when, under which each column is a table of its own. */
const SETTING =
  /\b(day(time)?|night(time)?|dawn|dusk|spring|summer|autumn|winter|levels? \d|tier|arctic|tundra|coast|sea|desert|forest|woods?|jungle|grass|plain|hill|mountain|moor|swamp|marsh|river|road|cave|under|urban|city|town|farm|ruin)/i;

export function isRollHeading(cell: Cell): boolean {
  return /^(roll|range)$/.test(cellKey(cell)) || isOnlyDice(cellText(cell));
}

export function fieldOfHeading(heading: string): TableField | 'other' | undefined {
  if (isOnlyDice(heading)) return 'roll';
  if (heading === '%') return 'weight';
  // A heading's key leaves out its brackets, and "Notes (DM only)" must not reach the players.
  if (/\((for (the )?)?([dg]m|secret|hidden|private)( only)?\)/i.test(heading)) return 'secret';
  const key = cellKey(heading);
  return HEADINGS.find(([, names]) => names.test(key))?.[0];
}

/** What a column's cells could be, going by themselves. */
function shapeOf(cells: readonly Cell[]): 'empty' | 'chances' | 'rolls' | 'numbers' | 'words' {
  if (cells.length === 0) return 'empty';
  if (cells.every((cell) => /^[\d.,]+ ?%$/.test(cellText(cell)))) return 'chances';
  const ranges = cells.flatMap((cell) => readRanges(cell) ?? []).sort((a, b) => a.from - b.from);
  if (ranges.length <= cells.length / 2) return 'words';
  const inRun = ranges.every(
    ({ from }, index) => index === 0 || from === ranges[index - 1]!.to + 1,
  );
  return inRun || ranges.some(({ from, to }) => from !== to) ? 'rolls' : 'numbers';
}

/** What each column holds, by its heading where that is known, and otherwise by its cells. */
export function guessFields(
  headings: readonly string[] | undefined,
  body: readonly Row[],
  width: number,
): { fields: Fields<TableField>; unclear: boolean } {
  const columns = Array.from({ length: width }, (_, column) => {
    const cells = body.map((row) => row.cells[column] ?? '').filter((cell) => !isBlank(cell));
    const heading = headings?.[column] ?? '';
    return { heading, cells, shape: shapeOf(cells), named: fieldOfHeading(heading) };
  });
  const first = columns.find(({ shape }) => shape !== 'empty');
  const hasOdds = columns.some(({ named }) => named === 'roll' || named === 'weight');

  const fields = columns.map((column, index): TableField | null | undefined => {
    const { heading, cells, shape, named } = column;
    if (shape === 'empty' || named === 'other') return null;
    const spans = cells.some((cell) => readRange(cell)?.from !== readRange(cell)?.to);
    if (named === 'weight') return spans ? 'roll' : 'weight';
    // `Result` or `No.` may head the rolls themselves.
    const isFirstRoll =
      column === first &&
      !hasOdds &&
      shape === 'rolls' &&
      (named !== 'count' || spans) &&
      named !== 'once';
    if (named && !isFirstRoll) return shape === 'chances' && named === 'roll' ? 'weight' : named;
    if (shape === 'words') return undefined;
    if (shape === 'chances') return 'weight';
    if (column === first) return 'roll';
    if (!headings)
      return columns[index - 1] === first &&
        first?.shape !== 'words' &&
        cells.length === body.length
        ? 'to'
        : spans
          ? 'roll'
          : undefined;
    return shape === 'rolls' && (spans || !hasOdds || diceIn(heading)) ? 'roll' : undefined;
  });
  if (fields.includes('roll')) {
    // Beside the rolls, a chance is only their odds worked out.
    fields.forEach((field, column) => field === 'weight' && (fields[column] = null));
  }
  return withUnknown(
    fields,
    columns.map(({ heading }) => heading),
    headings !== undefined,
  );
}

/** Settles the columns of words whose headings say nothing that is known. */
function withUnknown(
  fields: readonly (TableField | null | undefined)[],
  headings: readonly string[],
  isHeaded: boolean,
): { fields: Fields<TableField>; unclear: boolean } {
  const unknown = headings.filter((_, column) => fields[column] === undefined);
  const odds = fields.filter((field) => field === 'roll' || field === 'weight').length;
  const texts = fields.filter((field) => field === 'text').length;
  const all = (as: TableField | null): Fields<TableField> =>
    fields.map((field) => (field === undefined ? as : field));
  if (unknown.length === 0 && texts === 0) {
    // A table of secrets has no other words.
    const words = fields.includes('detail') ? 'detail' : 'secret';
    return { fields: all(null).map((field) => (field === words ? 'text' : field)), unclear: false };
  }
  if (!isHeaded || (odds > 1 && texts + unknown.length <= odds) || texts + unknown.length === 1)
    return { fields: all('text'), unclear: false };
  const settings = unknown.filter((heading) => SETTING.test(heading)).length;
  if (texts > 0) return { fields: all(null), unclear: unknown.length > 0 };
  return { fields: all('own'), unclear: 2 * settings < unknown.length };
}
