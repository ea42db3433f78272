import { cellText, type Grid, type Row } from '../sheet/grid';
import { diceIn, RANGE } from './ranges';

const RANGED_LINE = new RegExp(
  String.raw`^(${RANGE})([.:)] ?(?!\d+\b)|[.:)] | [-–—:] | )(.+)$`,
  'i',
);
const DICE_HEADING = /^(.+?) (encounters?|results?|events?)$/i;

interface Line extends Row {
  text: string;
  /** The line's leading number or range, and the rest of it. */
  parts?: [string, string];
  /** Whether that number can only be a roll, as in `1-3 Wolves` or `2. Wolves`. */
  isMarked: boolean;
}

/** Cuts typed lines into the cells that a spreadsheet would have: a roll, then its text. */
export function cutLines(grid: Grid): Grid {
  const lines = grid.rows.map(readLine);
  const ranged = areRolls(lines);
  const rows: Row[] = [];
  let open: { row: Row; lastLine: number } | undefined;
  for (const { number, text, parts } of lines) {
    const [, dice = '', heading = ''] = DICE_HEADING.exec(text) ?? [];
    if (ranged && parts) {
      open = { row: { number, cells: parts }, lastLine: number };
      rows.push(open.row);
    } else if (isOnlyDice(dice) || /^(roll|range)$/i.test(dice)) {
      rows.push({ number, cells: [dice, heading] });
    } else if (open?.lastLine === number - 1 && !/^\d+\b/.test(text)) {
      // Text copied from a page breaks a long row over several lines.
      open.row.cells[1] += ` ${text}`;
      open.lastLine = number;
    } else {
      rows.push({ number, cells: [text] });
    }
  }
  return { ...grid, rows };
}

function readLine(row: Row): Line {
  const line = row.cells
    .map(cellText)
    .join(' ')
    .trim()
    .replace(/^[-*•] /, '');
  const text = /^"(?:[^"]|"")*"$/.test(line) ? line.slice(1, -1).replaceAll('""', '"') : line;
  const [, range, , last, , mark, rest] = RANGED_LINE.exec(text) ?? [];
  if (range === undefined || rest === undefined) return { ...row, text, isMarked: false };
  return { ...row, text, parts: [range, rest], isMarked: last !== undefined || mark !== ' ' };
}

/** In a plain list, `2 wolves` counts wolves. Rolls show themselves by a range, a mark or order. */
function areRolls(lines: readonly Line[]): boolean {
  const numbers = lines.flatMap(({ parts }) => (parts ? parseInt(parts[0]) : []));
  if (numbers.length < lines.length / 3) return false;
  if (lines.some(({ isMarked }) => isMarked)) return true;
  const rise = numbers.every((number, index) => index === 0 || number > numbers[index - 1]!);
  const runOn = numbers.at(-1) === numbers[0]! + numbers.length - 1;
  return rise && numbers.length > 1 && (numbers[0] === 1 || (runOn && numbers.length > 2));
}

export function isOnlyDice(text: string): boolean {
  return diceIn(text) !== null && /^(?:roll )?\(?[\dd%khl +-]+\)?:?$/i.test(text);
}
