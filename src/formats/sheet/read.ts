import Papa from 'papaparse';
import { LIMITS } from '../../base/limits';
import { refuse } from '../../base/refusal';
import { looksLikeJson } from '../source/json';
import { readText, refuseOversized, type Source } from '../source/text';
import { filledRows, type Grid } from './grid';
import { sectionsOf, shownLines, type NoteSection } from './markdown';
import { isOldWorkbook, isZip, workbookGrids } from './xlsx';

const OTHER_DOCUMENT = /^\s*(?:%PDF|\{\\rtf|<(?:\?xml|!doctype|html|svg))/i;
const SEPARATORS = ['\t', ';', ',', '|'];

/** The separator of the grid that has each line of the text as one cell. */
export const WHOLE_LINES = '\n';

/** A source, cut up in every way that it might be meant. */
export interface Blocks {
  /** A workbook's sheets. */
  sheets: Grid[];
  /** Text as a note, by its headings. */
  sections: NoteSection[];
  /** Text cut at each separator that it holds, and last of all into whole lines. */
  cuts: Grid[];
}

/**
 * Every way to see the source as cells, likeliest first. No separator is guessed here: a title
 * row or decimal commas would mislead a guess, so each reader takes the grid that has its headings.
 */
export async function readGrids(source: Source): Promise<Grid[]> {
  const { sheets, sections, cuts } = await readBlocks(source);
  return [...sheets, ...sections.flatMap(({ tables }) => tables), ...cuts];
}

export async function readBlocks(source: Source): Promise<Blocks> {
  refuseOversized(source);
  if (typeof source !== 'string' && isZip(source))
    return { sheets: await workbookGrids(source), sections: [], cuts: [] };
  if (typeof source !== 'string' && isOldWorkbook(source))
    refuse('This is an old (xls) or password-protected Office file. Save it as plain xlsx.');
  if (looksLikeJson(source)) refuse('This is a JSON file, not a sheet.');

  const text = readText(source).replace(/\r\n?/g, '\n');
  if (text.length > LIMITS.sheetTextLength)
    refuse(`That is too large to import: the limit is ${LIMITS.sheetTextLength} characters.`);
  if (text.includes('\0') || OTHER_DOCUMENT.test(text))
    refuse('This file is neither plain text nor an xlsx workbook.');

  const lines = shownLines(text);
  const shown = lines.join('\n');
  const rows = filledRows(lines.map((line, index) => ({ number: index + 1, cells: [line] })));
  const separators = SEPARATORS.filter((separator) => shown.includes(separator));
  return {
    sheets: [],
    sections: sectionsOf(lines),
    cuts: [...separators.map((each) => separated(shown, each)), { separator: WHOLE_LINES, rows }],
  };
}

function separated(text: string, separator: string): Grid {
  const config = { delimiter: separator, newline: '\n' } as const;
  const parsed = Papa.parse<string[]>(text, config);
  // A cell such as `"Halt!" cries a guard` shows that quotes are speech here, not CSV.
  const isSpeech = parsed.errors.some(({ code }) => code === 'InvalidQuotes');
  const { data, errors } = isSpeech
    ? Papa.parse<string[]>(text, { ...config, fastMode: true })
    : parsed;

  const rows = filledRows(data.map((cells, index) => ({ number: index + 1, cells })));
  const unclosed = errors.find(({ code }) => code === 'MissingQuotes');
  const fault =
    unclosed &&
    `Row ${(unclosed.row ?? 0) + 1}: a quotation mark is never closed. Is the file cut short?`;
  return { separator, rows, fault };
}
