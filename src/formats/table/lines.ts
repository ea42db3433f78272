import { cellText, type Grid, type Row } from '../sheet/grid';
import { plain } from '../sheet/markdown';
import { isOnlyDice } from './dice';
import { RANGE, readRanges } from './ranges';

const RANGED_LINE = new RegExp(
  String.raw`^(${RANGE})(%?(?:[.:)] ?(?!\d+\b)|[.:)] | [-–—:] | ))(.+)$`,
  'i',
);
const DICE_HEADING = /^(.{1,40}?) (encounters?|results?|events?|effects?|outcomes?)$/i;
export const BULLET = /^[-*+•] (?:\[[ x]\] )?/;

/** How far ahead a line may still be the true start of the next row. */
const MOST_WRAPPED = 8;

interface Line {
  number: number;
  /** The number of its last line, if it was joined from two. */
  last: number;
  text: string;
  /** The line's leading number or range, and the rest of it. */
  roll?: { written: string; rest: string; from: number; to: number };
  /** Whether that number can only be a roll, as in `1-3 Wolves` or `2. Wolves`. */
  isMarked: boolean;
  isBullet: boolean;
}

/** Cuts typed lines into the cells that a spreadsheet would have: a roll, then its text. */
export function cutLines(grid: Grid): Grid {
  const lines = joinCells(grid.rows.map(readLine));
  const ranged = areRolls(lines);
  const rows: Row[] = [];
  const notes: string[] = [];
  let open: { row: Row; start: Line; last: number } | undefined;
  lines.forEach((line, index) => {
    const { number, text, roll } = line;
    const heading = headingIn(text);
    const ahead = lines.slice(index + 1, index + 1 + MOST_WRAPPED);
    if (heading) rows.push({ number, cells: heading });
    else if (open?.last === number - 1 && goesOn(open.start, line, ahead)) {
      // Text copied from a page breaks a long row over several lines.
      const sofar = cellText(open.row.cells[1]);
      open.row.cells[1] = /\p{L}-$/u.test(sofar) ? sofar + text : `${sofar} ${text}`;
      open.last = line.last;
      if (roll)
        notes.push(`Line ${number} begins with a number, but is read as part of the row above.`);
    } else if (ranged && roll) {
      open = { row: { number, cells: [roll.written, roll.rest] }, start: line, last: line.last };
      rows.push(open.row);
    } else rows.push({ number, cells: [text] });
  });
  return { ...grid, rows, notes };
}

/** `d8 Encounter` as two cells. */
export function headingIn(text: string): [string, string] | undefined {
  const [, dice = '', heading = ''] = DICE_HEADING.exec(text) ?? [];
  return isOnlyDice(dice) || /^(roll|range|chance)$/i.test(dice) ? [dice, heading] : undefined;
}

function readLine({ number, cells }: Row): Line {
  const whole = cells.map(cellText).join(' ').trim();
  const line = plain(whole.replace(BULLET, ''));
  const text = /^"(?:[^"]|"")*"$/.test(line) ? line.slice(1, -1).replaceAll('""', '"') : line;
  return lineOf({ number, last: number, text, isBullet: BULLET.test(whole) });
}

function lineOf(line: Omit<Line, 'isMarked'>): Line {
  const [, range = '', mark = '', rest] = RANGED_LINE.exec(line.text) ?? [];
  const ranges = readRanges(range);
  if (!ranges?.[0] || rest === undefined || readRanges(line.text))
    return { ...line, isMarked: false };
  const written = mark.startsWith('%') ? `${range}%` : range;
  const roll = { written, rest, from: ranges[0].from, to: ranges.at(-1)?.to ?? 0 };
  return { ...line, roll, isMarked: !/^\d+$/.test(range) || mark !== ' ' };
}

/** Some PDFs give each cell a line of its own. */
function joinCells(lines: readonly Line[]): Line[] {
  const isRange = (line: Line | undefined): boolean => readRanges(line?.text) !== null;
  if (lines.filter(isRange).length < 2) return [...lines];
  const joined: Line[] = [];
  for (let index = 0; index < lines.length; index++) {
    const [line, next] = lines.slice(index, index + 2) as [Line, Line?];
    const text =
      next && `${line.text.replace(/[.:)]$/, '')}${isRange(line) ? ':' : ''} ${next.text}`;
    if (!next || !text || isRange(next) || !(isRange(line) || headingIn(text))) {
      joined.push({ ...line, roll: undefined, isMarked: false });
      continue;
    }
    joined.push(lineOf({ ...line, text, last: next.number }));
    index++;
  }
  return joined;
}

const isLower = (text: string): boolean => /^\p{Ll}/u.test(text);

/** Whether a line carries on the row that began at `start`. One that opens with a number may, too. */
function goesOn(start: Line, line: Line, ahead: readonly Line[]): boolean {
  const due = (start.roll?.to ?? 0) + 1;
  if (line.isBullet || line.last > line.number || /^#+ /.test(line.text)) return false;
  if (!line.roll) return parseInt(line.text) !== due || !/^\d+\b/.test(line.text);
  const midSentence = isLower(line.roll.rest);
  const rival = ahead.find(({ roll }) => roll?.from === due);
  if (line.roll.from === due) {
    return (
      midSentence && rival !== undefined && (rival.isMarked || !isLower(rival.roll?.rest ?? ''))
    );
  }
  if (rival) return midSentence || !line.isMarked;
  return midSentence && !line.isMarked && !isLower(start.roll?.rest ?? '');
}

/** In a plain list, `2 wolves` counts wolves. Rolls show themselves by a range, a mark or order. */
function areRolls(lines: readonly Line[]): boolean {
  const numbers = lines.flatMap(({ roll }) => roll?.from ?? []);
  const isHeaded = lines.some(({ text }) => headingIn(text));
  if (numbers.length < lines.length / (isHeaded ? MOST_WRAPPED : 3)) return false;
  if (isHeaded || lines.some(({ isMarked }) => isMarked)) return true;
  const rise = numbers.every((number, index) => index === 0 || number > numbers[index - 1]!);
  const runOn = numbers.at(-1) === numbers[0]! + numbers.length - 1;
  return rise && numbers.length > 1 && (numbers[0] === 1 || (runOn && numbers.length > 2));
}
