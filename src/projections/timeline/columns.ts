import type { Day, Levels } from './index/rows';
import type { DayRange } from './timeline';

/** One day of the band or, when it is drawn back, several taken together. */
export interface Column {
  from: number;
  /** The mean over the days on which any were made. */
  miles: number;
  encounter: number;
  lost: number;
  rest: number;
  camp: number;
  downtime: number;
  note: number;
  contest: number;
  checks: number;
  prepared: number;
  scene: number;
  deaths: string[];
  /** The worst of its days: the fewest rations and the most exhaustion. None after today. */
  levels?: Omit<Levels, 'session'>;
}

/** Columns of `size` days from `from` to `to`. Levels hold through the days that have no row. */
export function columnsOf(
  { days, before }: DayRange,
  { from, to, size, today }: { from: number; to: number; size: number; today: number },
): Column[] {
  const columns: Column[] = [];
  let [next, held] = [0, before];
  for (let start = from; start <= to; start += size) {
    const counts = { encounter: 0, lost: 0, rest: 0, camp: 0, note: 0, contest: 0, checks: 0 };
    const column: Column = {
      from: start,
      miles: 0,
      downtime: 0,
      prepared: 0,
      scene: 0,
      deaths: [],
      ...counts,
    };
    let marches = 0;
    if (start <= today && !(days[next]?.date === start && days[next]?.levels)) worsen(column, held);
    for (let day; (day = days[next]) && day.date < start + size; next++) {
      count(column, day);
      if (day.miles) marches++;
      worsen(column, day.levels);
      held = day.levels ?? held;
    }
    column.miles /= marches || 1;
    columns.push(column);
  }
  return columns;
}

function count(column: Column, day: Day): void {
  column.miles += day.miles ?? 0;
  column.encounter += day.encounters ?? 0;
  column.prepared += day.prepared?.length ?? 0;
  column.scene += day.tellings?.filter(({ kind }) => kind === 'scene').length ?? 0;
  column.note += day.notes?.length ?? 0;
  column.contest += day.contests?.length ?? 0;
  if (day.downtime) column.downtime++;
  if (day.lost) column.lost++;
  if (day.rest) column[day.rest === 'day' ? 'rest' : 'camp']++;
  if (day.road?.checks !== undefined) column.checks++;
  if (day.deaths) column.deaths.push(...day.deaths);
}

function worsen(column: Column, levels?: Levels): void {
  if (!levels) return;
  const worst = (column.levels ??= { rations: Infinity, exhaustion: {} });
  worst.rations = Math.min(worst.rations, levels.rations);
  if (levels.water !== undefined) worst.water = Math.min(worst.water ?? Infinity, levels.water);
  for (const id in levels.exhaustion) {
    worst.exhaustion[id] = Math.max(worst.exhaustion[id] ?? 0, levels.exhaustion[id] ?? 0);
  }
}
