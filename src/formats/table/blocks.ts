import { refuse } from '../../base/refusal';
import { cellText, type Grid, type Row } from '../sheet/grid';
import type { NoteSection } from '../sheet/markdown';
import { WHOLE_LINES, type Blocks } from '../sheet/read';
import { diceIn } from './dice';
import { isRollHeading } from './fields';
import { filled, layoutOf, type Layout } from './layout';
import { BULLET, headingIn } from './lines';
import { readRanges } from './ranges';

/** Every part of a source that may be a table, in the source's order. */
export function findLayouts({ sheets, sections, cuts }: Blocks): Layout[] {
  if (cuts.length === 0) return sheets.flatMap(stacked).map(layoutOf);
  const isNote =
    sections.some(({ tables }) => tables.length > 0) ||
    sections.some(({ lines }) => lines.filter(isBullet).length > 1) ||
    sections.filter(({ lines }) => lines.length > 0).length > 1;
  return isNote ? sections.flatMap((section) => layoutsIn(section, cuts)) : bestCut(cuts);
}

function isBullet({ cells }: Row): boolean {
  return BULLET.test(cellText(cells[0]));
}

function layoutsIn({ heading, tables, lines }: NoteSection, cuts: readonly Grid[]): Layout[] {
  if (tables.length > 0) return tables.map(layoutOf);
  const numbers = new Set(lines.map(({ number }) => number));
  const within = (rows: readonly Row[]): Row[] => rows.filter(({ number }) => numbers.has(number));
  const ranged = scored(cuts.map((cut) => ({ ...cut, name: heading, rows: within(cut.rows) })));
  if (ranged) return ranged;
  // Prose is passed over, unless the heading's dice say that each line is a result.
  const rows = lines.some(isBullet) || !diceIn(heading ?? '') ? lines.filter(isBullet) : lines;
  return rows.length > 1 ? [layoutOf({ name: heading, separator: WHOLE_LINES, rows })] : [];
}

/** Of the ways to cut text into cells, the one that most looks like tables, if any does. */
function scored(cuts: readonly Grid[]): Layout[] | undefined {
  const score = (layouts: readonly Layout[]): number =>
    layouts.reduce((sum, each) => sum + each.score, 0);
  const [best] = cuts.map((cut) => stacked(cut).map(layoutOf)).sort((a, b) => score(b) - score(a));
  return best && score(best) > 0 ? best : undefined;
}

function bestCut(cuts: readonly Grid[]): Layout[] {
  // Some other kind of sheet must not pass for a plain list.
  const sheet = cuts.find(holdsFigures);
  return scored(cuts) ?? [layoutOf(sheet ?? (cuts.at(-1) as Grid))];
}

function holdsFigures({ rows }: Grid): boolean {
  const withFigures = rows.filter(({ cells }) =>
    cells.slice(1).some((cell) => /^[\d.]+$/.test(cellText(cell))),
  );
  return withFigures.length > 0 && withFigures.length >= rows.length / 2;
}

/** Refuses a layout with neither odds nor known headings, unless it is a plain list. */
export function requireTable({ grid, body, fields, header }: Layout): void {
  if (fields.includes('roll') || fields.includes('weight')) {
    if (body.some((row) => filled(row).length > 1)) return;
    refuse('The rows have no text.');
  }
  if (
    (!header && body.some((row) => filled(row).length > 1)) ||
    (!fields.includes('text') && holdsFigures(grid))
  )
    refuse('This sheet has no ranges such as 1-3, and no headings that Waylog knows.');
  if (body.length < 2)
    refuse('A table needs ranges such as “1-3 Wolves”, or two or more lines to choose from.');
}

function firstRoll({ cells }: Row): number | undefined {
  const [cell] = cells.filter((each) => each !== '');
  return readRanges(cell)?.[0]?.from ?? (parseInt(cellText(cell)) || undefined);
}

/** Parts tables that stand one under another. A heading that is only repeated on a new page parts none. */
function stacked(grid: Grid): Grid[] {
  const { rows } = grid;
  const starts = [0];
  let lowest: number | undefined;
  rows.forEach((row, index) => {
    const text = filled(row).join(' ');
    const isHeading =
      row.cells.some(isRollHeading) || headingIn(text) || /\(\d*d\d+\)$/i.test(text);
    if (
      !isHeading ||
      (firstRoll(row) !== undefined && !isRollHeading(row.cells[0] ?? '') && !headingIn(text))
    )
      return void (lowest ??= firstRoll(row));
    const next = rows
      .slice(index + 1, index + 4)
      .map(firstRoll)
      .find((roll) => roll !== undefined);
    if (lowest === undefined || next === undefined || next > Math.max(lowest, 3)) return;
    const above = rows[index - 1] as Row;
    const isTitle =
      !/\)$/.test(text) &&
      filled(above).length === 1 &&
      /^[\p{Lu}#][^.]*$/u.test(filled(above).join());
    starts.push(isTitle ? index - 1 : index);
    lowest = undefined;
  });
  return starts
    .map((start, index) => ({ ...grid, rows: rows.slice(start, starts[index + 1]) }))
    .filter((part) => part.rows.length > 0);
}
