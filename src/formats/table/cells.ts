import { refuse } from '../../base/refusal';
import type { Range } from '../../model/tables/table';
import { cellText, quoted, isBlank, type Cell, type Row } from '../sheet/grid';
import { decimalMark, readNumber } from '../sheet/numbers';
import { withoutLinks } from '../source/links';
import { at } from '../source/place';
import { diceIn, firstOfList, isOnlyDice, withoutDice } from './dice';
import { refuseLongTable, type DraftRow, type TableDraft } from './draft';
import { filled, type Layout } from './layout';
import { partsOf, type TablePart } from './parts';
import { rangeFromDate, readRanges } from './ranges';
import { readRowText } from './row-text';
import { laidEndToEnd } from './weights';

type PartRead = Omit<TableDraft, 'name' | 'part'>;
type Content = Omit<DraftRow, keyof Range>;

/** In a column of ticks, any other mark is a yes. */
const NO = /^(n|no|non|nein|false|falsch|faux|0|☐|\[ ?\])$/i;

/** The tables in a layout: one, or one for each terrain or time of day that it has a column for. */
export function cellsDrafts(layout: Layout): TableDraft[] {
  const { grid, titles, header, body, fields } = layout;
  if (grid.fault) refuse(grid.fault);
  refuseLongTable(body);
  const titleTexts = titles
    .map((row) => withoutLinks(filled(row).join(' ')).replace(/^#+ /, ''))
    .filter((text) => !/^sep=/.test(text));
  const sheetName = /^(sheet|tabelle|feuil|hoja)\s?\d+$/i.test(grid.name ?? '')
    ? ''
    : withoutLinks(grid.name ?? '');
  // In a note the lines above a list are prose. In a sheet they are its title.
  const names = grid.separator ? [sheetName, ...titleTexts] : [...titleTexts, sheetName];
  const name = withoutDice(names.find((text) => text && !isOnlyDice(text)) ?? '');

  const notes = [...(grid.notes ?? []), ...columnNotes(layout)];
  const parts = partsOf(fields, header, body);
  const drafts = parts.map((part): TableDraft => {
    const headings = header ? [cellText(header.cells[part.odds ?? 0]), ...filled(header)] : [];
    const formula = [...headings, ...titleTexts, grid.name ?? ''].map(diceIn).find(Boolean);
    const read = readPart(layout, part, formula, parts.length > 1);
    return { name, part: part.name, formula, ...read, notes: [...notes, ...read.notes] };
  });
  const [first] = drafts;
  if (!first || parts.some((part) => part.name)) return drafts;
  const rows = drafts.flatMap((draft) => draft.rows);
  return [{ ...first, rows, notes: [...new Set(drafts.flatMap((draft) => draft.notes))] }];
}

function columnNotes({ header, body, fields, unclear }: Layout): string[] {
  const headed = (wanted: unknown): string =>
    (header?.cells ?? [])
      .filter(
        (cell, column) =>
          cell !== '' &&
          fields[column] === wanted &&
          body.some((row) => !isBlank(row.cells[column])),
      )
      .map(quoted)
      .join(', ');
  const hasDates = body.some(({ cells }) =>
    cells.some((cell, column) => fields[column] === 'roll' && rangeFromDate(cell)),
  );
  return [
    hasDates && 'The spreadsheet had turned some ranges into dates. Check how they were read.',
    headed(null) && `Columns left out: ${headed(null)}.`,
    unclear &&
      headed('own') &&
      `It is unclear what ${headed('own')} hold. Each is read as a table of its own.`,
  ].filter((note): note is string => Boolean(note));
}

function readPart(
  layout: Layout,
  part: TablePart,
  named: string | undefined,
  isOneOfSeveral: boolean,
): PartRead {
  const notes: string[] = [];
  const kept = layout.body.flatMap((row) => {
    const content = at(`Row ${row.number}`, () => contentOf(row, layout, part));
    const hasOdds = part.odds === undefined || !isBlank(row.cells[part.odds]);
    if (content && hasOdds) return { row, content };
    // Beside other tables, a blank says only that the row is not in this one.
    if (!isOneOfSeveral || filled(row).length === 1)
      notes.push(
        `Row ${row.number} lacks a range or text, and was left out: ${quoted(filled(row).join(' '))}.`,
      );
    return [];
  });

  if (part.odds === undefined) {
    const first = firstOfList(named, kept.length);
    if (first === undefined) notes.push('There are no ranges, so each line has the same chance.');
    const rows = kept.map(({ content }, index) => ({
      ...content,
      from: (first ?? 1) + index,
      to: (first ?? 1) + index,
    }));
    return { rows, notes, formula: named, isList: named === undefined };
  }
  if (layout.fields[part.odds] === 'weight') return weighed(layout, part.odds, kept, notes);
  const rows = kept.flatMap(({ row, content }) =>
    at(`Row ${row.number}`, () => {
      const ranges = rangesAt(row.cells[part.odds ?? -1]);
      const end =
        part.to === undefined || isBlank(row.cells[part.to]) ? [] : rangesAt(row.cells[part.to]);
      return ranges.map(({ from, to }) => ({ ...content, from, to: end[0]?.to ?? to }));
    }),
  );
  return {
    rows: isOneOfSeveral ? rows.sort((a, b) => a.from - b.from) : rows,
    notes,
    formula: named,
  };
}

function weighed(
  { grid, header }: Layout,
  column: number,
  kept: readonly { row: Row; content: Content }[],
  notes: string[],
): PartRead {
  const mark = decimalMark(grid) ?? '.';
  const met = kept.flatMap(({ row, content }) => {
    const cell = row.cells[column] ?? '';
    const weight = readNumber(
      typeof cell === 'string' ? cell.replace(/ ?%$|^[x×]/, '') : cell,
      mark,
    );
    if (weight === null || weight < 0)
      refuse(`Row ${row.number}: ${quoted(cell)} is not a weight such as 3 or 25%.`);
    if (weight === 0) notes.push(`Row ${row.number} has no chance, and was left out.`);
    return weight > 0 ? { weight, content } : [];
  });
  const cells = [header?.cells[column], ...kept.map(({ row }) => row.cells[column])];
  const sum = met.reduce((total, { weight }) => total + weight, 0);
  // A spreadsheet stores 25% as 0.25.
  const scale = Math.abs(sum - 1) < 1e-9 && met.length > 1 ? 100 : 1;
  const arePercent = cells.some((cell) => /%|percent/i.test(cellText(cell)));
  const { ranges, formula, note } = laidEndToEnd(
    met.map(({ weight }) => weight * scale),
    arePercent,
  );
  const rows = met.map(({ content }, index) => ({ ...content, ...(ranges[index] as Range) }));
  return { rows, formula, notes: note ? [...notes, note] : notes };
}

/** Null for a row that has no words for this table. */
function contentOf(row: Row, { grid, fields }: Layout, part: TablePart): Content | null {
  const texts = (columns: readonly number[]): string[] =>
    columns
      .map((column) => row.cells[column])
      .filter((cell) => !isBlank(cell))
      .map(cellText);
  // Commas in a typed row cut it into more cells than there are headings.
  const overflow = row.cells.slice(fields.length).filter(Boolean).map(cellText);
  const glue = grid.separator === ',' || grid.separator === ';' ? `${grid.separator} ` : ' – ';
  const main = [...texts(part.text), ...overflow].join(glue);
  const [table] = texts(part.table).map(withoutLinks);
  if (main === '' && !table) return null;
  const written = [[...texts(part.count), main].join(' '), ...texts(part.detail)]
    .filter(Boolean)
    .join(' – ');
  const secret = texts(part.secret).map(withoutLinks).join(' – ');
  const once = texts(part.once).some((mark) => !NO.test(mark));
  return {
    number: row.number,
    ...readRowText(written),
    ...(table && { table }),
    ...(secret && { secret }),
    ...(once && { once }),
  };
}

function rangesAt(cell: Cell | undefined): Range[] {
  return readRanges(cell) ?? refuse(`${quoted(cell)} is not a range such as 7, 1-3 or 96-00.`);
}
