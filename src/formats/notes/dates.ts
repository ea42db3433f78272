import { attempt, Refusal } from '../../base/refusal';
import { folded } from '../../base/search';
import type { State } from '../../engine/state/state';
import { mostDays, type Calendar, type CalendarDate } from '../../model/calendar/calendar';
import { dayOf } from '../../model/calendar/dates';
import { GREGORIAN } from '../../model/calendar/presets';
import { dateOn, dayOn } from '../../model/calendar/reckoning';

export type Today = Pick<State, 'reckoning' | 'today'>;

/** A date as it was written, and the text without it. */
interface Spelt extends Omit<CalendarDate, 'year'> {
  year?: number;
  rest: string;
}

const YEAR_FIRST = /(?<!\d)(\d{3,5})[-/._](\d{1,2})[-/._](\d{1,2})(?!\d)/;
const YEAR_LAST = /(?<!\d)(\d{1,2})([-/.])(\d{1,2})\2(\d{4})(?!\d)/;
const DAY = String.raw`(\d{1,2})(?:st|nd|rd|th)?`;
const YEAR = String.raw`(?:,? (\d{1,6})(?!\d))?`;

/** A year that is further back than this is taken for a real one. */
const CENTURY = 100;

function inFigures(text: string): Spelt | undefined {
  const found = YEAR_FIRST.exec(text) ?? YEAR_LAST.exec(text);
  if (!found) return undefined;
  const [a, b, c] = found[0].split(/\D/).map(Number) as [number, number, number];
  // With the year last, the day comes first unless it cannot.
  const [year, month, day] = found.length === 4 ? [a, b, c] : b > 12 ? [c, a, b] : [c, b, a];
  return { year, month: month - 1, day, rest: text.replace(found[0], ' ') };
}

function inWords(text: string, calendar: Calendar): Spelt | undefined {
  const months = calendar.months
    .map((each, month) => ({ name: each.name, days: each.days || mostDays(each), month }))
    .sort((a, b) => b.name.length - a.name.length);
  for (const { name, days, month } of months) {
    const spelt = (words: string): string => words.replace(/[^\p{L}\p{N} ]/gu, '.');
    const short = months.filter((other) => folded(other.name).startsWith(folded(name.slice(0, 3))));
    const named = `(?:${spelt(name)}${short.length === 1 ? `|${spelt(name.slice(0, 3))}\\.?` : ''})(?!\\p{L})`;
    const ways = [`${DAY}\\.? (?:of )?${named}`, `${named} (?:the )?${DAY}(?!\\d)`];
    // A festival of one day needs no number, but then it needs its year.
    for (const way of days > 1 ? ways : [`${named}()(?=,? \\d)`]) {
      const found = new RegExp(`(?<![\\p{L}\\p{N}])${way}${YEAR}`, 'iu').exec(text);
      if (!found) continue;
      const [whole, day, year] = found;
      const rest = text.replace(whole, ' ');
      return { year: year ? Number(year) : undefined, month, day: Number(day || 1), rest };
    }
  }
  return undefined;
}

export interface Dated {
  /** The day in the world. */
  day?: number;
  /** The real time, at noon in Greenwich. */
  playedAt?: number;
  rest: string;
}

/**
 * The date in a text. Unless its label says `which`, it is the world's if that has had such a day in
 * the last century, and otherwise the real one of the game session.
 */
export function dateIn(text: string, now: Today, which?: 'world' | 'real'): Dated {
  const { reckoning, today } = now;
  const figures = inFigures(text);
  const ours = which !== 'real' && (figures ?? inWords(text, reckoning.calendar));
  if (ours) {
    const present = dateOn(reckoning, today).year;
    for (const year of ours.year === undefined ? [present, present - 1] : [ours.year]) {
      const day = attempt(() => dayOn(reckoning, { ...ours, year }));
      if (day instanceof Refusal || Math.abs(present - year) > CENTURY) continue;
      if (day <= today || (which && ours.year !== undefined)) return { day, rest: ours.rest };
    }
  }
  const real = which !== 'world' && (figures ?? inWords(text, GREGORIAN));
  if (!real || real.year === undefined || real.year < 1974 || real.year > 2200)
    return { rest: text };
  const date = { ...real, year: real.year };
  if (attempt(() => dayOf(GREGORIAN, date)) instanceof Refusal) return { rest: text };
  return { playedAt: Date.UTC(date.year, date.month, date.day, 12), rest: real.rest };
}

/** The world's day that was typed for a note: nothing for an empty field, and NaN if it is unclear. */
export function typedDay(text: string, now: Today): number | undefined {
  if (text.trim() === '') return undefined;
  const { day, rest } = dateIn(text, now, 'world');
  return day === undefined || /\d/.test(rest) ? NaN : day;
}
