// Two futures in words. Ten years of days and states would take the window seconds to receive.
import { counted } from '../../../../src/base/phrases';
import type { PlayedDay } from '../../../../src/campaign/queries/played-days';
import type { Naming } from '../../../../src/campaign/words/entry-words';
import type { Futures } from '../../../../src/contest/futures';
import type { SetAside } from '../../../../src/contest/rebase';
import { setAsideText } from '../../../../src/contest/verdict';
import { shortDateText, type Reckoning } from '../../../../src/model/calendar/reckoning';
import { lengthText } from '../../../../src/model/route/length-text';
import { trailsApart, type TrailsApart } from '../../../../src/projections/route/trails-apart';
import { figuresOf, partyApart, type Figure, amongText } from './figures';

/** A list as pages of JSON, so that the window reads only those that it shows. */
export interface Pages<T> {
  count: number;
  pages: (string & { of?: T })[];
}

export interface DayCell {
  standing: string;
  party: string;
  lines: string[];
}

interface DayWords {
  date: string;
  assumed: boolean;
  /** Null where that future has no travel on the day. */
  both: [DayCell | null, DayCell | null];
}

interface SetAsideWords {
  date: string;
  what: string;
  why: string;
}

export interface Comparison {
  /** Left out while only the nearest days are known. */
  figures?: Figure[];
  /** Only where the party explores. */
  trails?: TrailsApart;
  days: Pages<DayWords>;
  anyAssumed: boolean;
  setAside: Pages<SetAsideWords>;
}

const PAGE = 30;

function paged<T>(items: readonly T[]): Pages<T> {
  const pages = Array.from({ length: Math.ceil(items.length / PAGE) }, (_, page) =>
    JSON.stringify(items.slice(page * PAGE, (page + 1) * PAGE)),
  );
  return { count: items.length, pages };
}

export function firstPages<T>({ pages }: Pages<T>, count: number): T[] {
  return pages.slice(0, count).flatMap((page) => JSON.parse(page) as T[]);
}

export function comparisonOf(futures: Futures, setAside: readonly SetAside[] = []): Comparison {
  const { recorded, revised, days } = futures;
  return {
    ...daysOf(days, recorded.state.reckoning),
    figures: figuresOf(recorded, revised),
    trails: trailsApart(recorded.state, revised.state),
    setAside: paged(setAside.map((each) => setAsideWords(each, recorded.state))),
  };
}

/** Of two futures that were played only part of the way: the days that both have finished. */
export function nearestDaysOf(
  { recorded, revised, days }: Futures,
  reckoning: Reckoning,
): Comparison {
  const until = Math.min(recorded.state.today, revised.state.today);
  const over = days.filter(({ date }) => date < until);
  return { ...daysOf(over, reckoning), setAside: paged([]) };
}

function daysOf(
  days: Futures['days'],
  reckoning: Reckoning,
): Pick<Comparison, 'days' | 'anyAssumed'> {
  const words = days.map(
    ({ date, assumed, recorded, revised, onlyRecorded, onlyRevised }): DayWords => ({
      date: shortDateText(reckoning, date),
      assumed,
      both: [cellOf(recorded, revised, onlyRecorded), cellOf(revised, recorded, onlyRevised)],
    }),
  );
  return { days: paged(words), anyAssumed: days.some(({ assumed }) => assumed) };
}

function cellOf(
  day: PlayedDay | undefined,
  other: PlayedDay | undefined,
  lines: string[],
): DayCell | null {
  if (!day) return null;
  const parts = [
    day.among
      ? amongText(day.among)
      : day.left > 0
        ? `${lengthText(day.left, day.unit)} to go`
        : 'Arrived',
    counted(day.rations, 'ration'),
    ...(day.water === undefined ? [] : [counted(day.water, 'gallon')]),
  ];
  const standing = `${parts.join(', ')}${day.over ? '' : ' so far'}.`;
  return { standing, party: partyApart(day, other), lines };
}

function setAsideWords({ entry, why }: SetAside, naming: Naming): SetAsideWords {
  return {
    date: shortDateText(naming.reckoning, entry.day),
    what: setAsideText(entry, naming),
    why: why.replace(/\.$/, ''),
  };
}
