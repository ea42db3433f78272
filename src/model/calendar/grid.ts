import { dayName, locate, weekdayIn, yearName } from './dates';
import type { Reckoning } from './reckoning';
import type { MonthSpan } from './years';

export interface GridDay {
  /** The campaign's day number. */
  day: number;
  /** "2", or a festival's name. */
  label: string;
  festival: boolean;
}

/** A week has one cell for each weekday; a festival outside the week has a row to itself. */
type GridRow = { kind: 'week'; cells: (GridDay | null)[] } | ({ kind: 'festival' } & GridDay);

/** Grids tile the days: the next holds `last + 1`, and the one before holds `first - 1`. */
export interface MonthGrid {
  title: string;
  first: number;
  last: number;
  weekdays: string[];
  rows: GridRow[];
}

/** A month with the festivals after it; a year's opening festivals go with its first month. */
function pageAround(months: MonthSpan[], span: MonthSpan): { main: MonthSpan; spans: MonthSpan[] } {
  const mains = months.filter(({ month, days }) => month.kind === 'month' && days > 0);
  const mainOf = (other: MonthSpan): MonthSpan =>
    mains.findLast(({ index }) => index <= other.index) ?? mains[0] ?? other;
  const main = mainOf(span);
  return { main, spans: months.filter((other) => mainOf(other) === main) };
}

export function monthGrid({ calendar, shift }: Reckoning, day: number): MonthGrid {
  const { year, months, span } = locate(calendar, day + shift);
  const { main, spans } = pageAround(months, span);
  const rows: GridRow[] = [];
  let lastColumn = 0;
  for (const part of spans) {
    const festival = part.month.kind !== 'month';
    for (let at = part.first; at < part.first + part.days; at++) {
      const label = festival ? dayName(part, at) : String(at - part.first + 1);
      const cell = { day: at - shift, label, festival };
      const column = weekdayIn(calendar, part, at);
      if (column === null) {
        rows.push({ kind: 'festival', ...cell });
        continue;
      }
      let row = rows.at(-1);
      if (row?.kind !== 'week' || column <= lastColumn) {
        row = { kind: 'week', cells: calendar.weekdays.map(() => null) };
        rows.push(row);
      }
      row.cells[column] = cell;
      lastColumn = column;
    }
  }
  const end = spans.at(-1) ?? main;
  return {
    title: `${main.month.name} ${yearName(calendar, year)}`,
    first: (spans[0] ?? main).first - shift,
    last: end.first + end.days - 1 - shift,
    weekdays: calendar.weekdays,
    rows,
  };
}
