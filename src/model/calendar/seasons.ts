import type { Calendar, Season } from './calendar';
import { dateOf } from './dates';
import { perCalendar } from './years';

const REMEMBERED_DAYS = 4096;

// The forecast asks about the same few days millions of times.
const remembered = perCalendar(() => new Map<number, Season>());

function findSeason(calendar: Calendar, day: number): Season {
  const date = dateOf(calendar, day);
  const starts = calendar.seasons.toSorted((a, b) => a.month - b.month || a.day - b.day);
  const begun = starts.findLast((start) => (start.month - date.month || start.day - date.day) <= 0);
  // Before the year's first start, last year's last season still runs.
  return (begun ?? starts.at(-1))?.season ?? 'spring';
}

export function seasonOf(calendar: Calendar, day: number): Season {
  const known = remembered(calendar);
  let season = known.get(day);
  if (!season) {
    if (known.size >= REMEMBERED_DAYS) known.clear();
    known.set(day, (season = findSeason(calendar, day)));
  }
  return season;
}
