import Papa from 'papaparse';
import { LIMITS } from '../../base/limits';
import { refuse } from '../../base/refusal';
import { looksLikeJson } from '../source/json';
import { readText, refuseOversized, type Source } from '../source/text';
import { filledRows, type Grid } from './grid';
import { markdownGrids } from './markdown';
import { isOldWorkbook, isZip, workbookGrids } from './xlsx';

const OTHER_DOCUMENT = /^\s*(?:%PDF|\{\\rtf|<(?:\?xml|!doctype|html|svg))/i;
const SEPARATORS = ['\t', ';', ',', '|'];

/** The separator of the grid that has each line of the text as one cell. */
export const WHOLE_LINES = '\n';

/**
 * Every way to see the source as cells, likeliest first. No separator is guessed here: a title
 * row or decimal commas would mislead a guess, so each reader takes the grid that has its headings.
 */
export async function readGrids(source: Source): Promise<Grid[]> {
  refuseOversized(source);
  if (typeof source !== 'string' && isZip(source)) return workbookGrids(source);
  if (typeof source !== 'string' && isOldWorkbook(source))
    refuse('This is an old (xls) or password-protected Office file. Save it as plain xlsx.');
  if (looksLikeJson(source)) refuse('This is a JSON file, not a sheet.');

  const text = readText(source).replace(/\r\n?/g, '\n');
  if (text.length > LIMITS.sheetTextLength)
    refuse(`That is too large to import: the limit is ${LIMITS.sheetTextLength} characters.`);
  if (text.includes('\0') || OTHER_DOCUMENT.test(text))
    refuse('This file is neither plain text nor an xlsx workbook.');

  const lines = text.split('\n').map((line, index) => ({ number: index + 1, cells: [line] }));
  const wholeLines = { separator: WHOLE_LINES, rows: filledRows(lines) };
  return [
    ...markdownGrids(text),
    ...SEPARATORS.filter((separator) => text.includes(separator)).map((s) => separated(text, s)),
    wholeLines,
  ];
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
