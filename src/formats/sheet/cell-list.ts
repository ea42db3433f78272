// The xlsx library fills in the whole rectangle up to a sheet's furthest cell. So it is given each
// sheet as a list, with a row for each cell that holds something: its row, its column and its value.
import { LIMITS } from '../../base/limits';
import { refuse } from '../../base/refusal';
import { refuseLargeSheet, type Row } from './grid';

const TAG = /<(\/?)(?:\w+:)?(c|row)(?=[\s/>])([^<>]*)>/g;
const ADDRESS = /\sr=["']([A-Z]{0,9})(\d+)["']/;

/** The cells that a whole workbook may still have. */
interface Budget {
  cells: number;
}

function spend(budget: Budget, cells: number): void {
  if ((budget.cells -= cells) >= 0) return;
  refuse(`That is too large to import: the limit is ${LIMITS.workbookCells} cells in a workbook.`);
}

function columnOf(letters: string): number {
  return [...letters].reduce((column, letter) => column * 26 + letter.charCodeAt(0) - 64, 0);
}

export function listCells(sheet: string, budget: Budget): string {
  if (!/<\/(?:\w+:)?worksheet>\s*$/.test(sheet.slice(-100))) throw new Error('It is cut short.');
  const listed: string[] = [];
  let [row, column] = [0, 0];
  let open = { attributes: '', from: 0 };
  for (const { 0: tag, 1: closes, 2: name, 3: attributes = '', index } of sheet.matchAll(TAG)) {
    if (!closes) {
      const [, letters, number] = ADDRESS.exec(attributes) ?? [];
      if (name === 'row') [row, column] = [number ? Number(number) : row + 1, 0];
      else [row, column] = letters ? [Number(number), columnOf(letters)] : [row, column + 1];
      open = { attributes: attributes.replace(ADDRESS, ''), from: index + tag.length };
    } else if (name === 'c' && index > open.from) {
      if (row > LIMITS.sheetRows || column > LIMITS.sheetColumns) refuseLargeSheet();
      spend(budget, 1);
      const at = listed.length + 1;
      const place = `<c r="A${at}"><v>${row}</v></c><c r="B${at}"><v>${column}</v></c>`;
      const value = `<c r="C${at}"${open.attributes}>${sheet.slice(open.from, index)}</c>`;
      listed.push(`<row r="${at}">${place}${value}</row>`);
      open.from = Infinity;
    }
  }
  return `<worksheet><sheetData>${listed.join('')}</sheetData></worksheet>`;
}

/** The sheet's own rows again, less the columns that hold nothing. */
export function rowsOf(list: readonly (readonly unknown[])[], budget: Budget): Row[] {
  const filled = list.filter(([, , value]) => (value ?? '') !== '') as [number, number, unknown][];
  const columns = [...new Set(filled.map(([, column]) => column))].sort((a, b) => a - b);
  const places = new Map(columns.map((column, place) => [column, place]));
  const rows = new Map<number, Row>();
  for (const [number, column, value] of filled) {
    const cells = rows.get(number)?.cells ?? [];
    const place = places.get(column) ?? 0;
    spend(budget, Math.max(0, place + 1 - cells.length));
    while (cells.length < place) cells.push('');
    cells[place] = typeof value === 'number' || value instanceof Date ? value : String(value);
    rows.set(number, { number, cells });
  }
  return [...rows.values()].sort((a, b) => a.number - b.number);
}
