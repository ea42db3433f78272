import { CALENDAR_LIMITS } from '../../model/calendar/bounds';
import {
  mostDays,
  SEASONS,
  type Calendar,
  type Season,
  type SeasonStart,
} from '../../model/calendar/calendar';
import { dateOf, monthsOfYear } from '../../model/calendar/dates';
import { modulo } from '../../model/calendar/leap';

export interface FileSeason {
  name: string;
  /** The tool's own word for what the season is like, where it has one. */
  kind?: string;
  month: number;
  day: number;
}

/** One of the file's seasons, with the one of our four that is proposed for it. */
export interface MappedSeason extends SeasonStart {
  name: string;
  /** Its name gave no clue, so its place in the year decided. */
  guessed: boolean;
}

const WORDS: Record<Season, RegExp> = {
  spring: /spring|vernal|thaw|frühling|printemps|primavera/i,
  summer: /summer|sommer|^été$|verano|verão/i,
  autumn: /autumn|\bfall\b|harvest|herbst|automne|otoño|outono|autunno/i,
  winter: /winter|hiver|invierno|inverno/i,
};

function extentOf(frame: Calendar, year: number): { first: number; length: number } {
  const months = monthsOfYear(frame, year);
  return { first: months[0]?.first ?? 0, length: months.reduce((sum, { days }) => sum + days, 0) };
}

/** Seasons that follow each other by length from day number `offset`, as they fall in one year. */
export function periodicSeasons(
  frame: Calendar,
  year: number,
  offset: number,
  seasons: { name: string; kind?: string; days: number }[],
  warnings: string[],
): FileSeason[] {
  let period = 0;
  const ends = seasons.map(({ days }) => (period += Math.max(0, days)));
  if (!(period > 0)) return [];
  const { first, length } = extentOf(frame, year);
  if (Math.abs(period - length) > 1)
    warnings.push(
      `The seasons repeat every ${Number(period.toFixed(2))} days, not with the year. They are fixed where they fall in ${year}.`,
    );
  const running = Array.from({ length }, (_, day) => {
    const into = modulo(first + day - offset, period);
    return seasons[ends.findIndex((end) => into < end)];
  });
  const lone = running.every((season) => season === running[0]);
  return running.flatMap((season, index) => {
    if (!season || (lone ? index > 0 : season === running.at(index - 1))) return [];
    const { month, day } = dateOf(frame, first + index);
    return { name: season.name, kind: season.kind, month, day };
  });
}

/** Like the Gregorian year: spring from a sixth of the way in, and a quarter to each. */
function quarters(frame: Calendar, year: number): FileSeason[] {
  const { first, length } = extentOf(frame, year);
  const seasons = SEASONS.map((name) => ({ name, days: length / 4 }));
  return periodicSeasons(frame, year, first + length / 6, seasons, []);
}

function startsIn(frame: Calendar, seasons: FileSeason[], warnings: string[]): FileSeason[] {
  const kept: FileSeason[] = [];
  if (seasons.length > CALENDAR_LIMITS.seasons)
    warnings.push(`Only the first ${CALENDAR_LIMITS.seasons} seasons are imported.`);
  for (const [index, season] of seasons.slice(0, CALENDAR_LIMITS.seasons).entries()) {
    const name = season.name || `Season ${index + 1}`;
    const month = frame.months[season.month];
    if (!month || season.day < 1 || season.day > mostDays(month))
      warnings.push(`The season ${name} is left out: it starts on a date that does not exist.`);
    else if (kept.some((other) => other.month === season.month && other.day === season.day))
      warnings.push(`The season ${name} is left out: another starts on the same day.`);
    else kept.push({ ...season, name });
  }
  return kept;
}

export function mapSeasons(
  frame: Calendar,
  year: number,
  seasons: FileSeason[],
  warnings: string[],
): MappedSeason[] {
  const starts = startsIn(frame, seasons, warnings);
  if (starts.length === 0)
    warnings.push(
      'The file gives no seasons, so the year is split in four. Check where they start.',
    );
  const { first, length } = extentOf(frame, year);
  const months = monthsOfYear(frame, year);
  return (starts.length > 0 ? starts : quarters(frame, year)).map(
    ({ name, kind = '', month, day }) => {
      const named =
        SEASONS.find((season) => WORDS[season].test(name)) ??
        SEASONS.find((season) => WORDS[season].test(kind));
      const into = ((months[month]?.first ?? first) - first + day) / length;
      const placed = SEASONS[modulo(Math.round((into - 1 / 6) * 4), 4)] ?? 'spring';
      return { name, season: named ?? placed, month, day, guessed: !named };
    },
  );
}
