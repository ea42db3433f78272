import { chanceOf, meanOf, quantile, type Tally } from '../../../src/forecast/tally';
import {
  dateText,
  datesText,
  shortDateText,
  type Reckoning,
} from '../../../src/model/calendar/reckoning';
import { chanceText } from '../roll/chance';

export interface Figure {
  label: string;
  value: string;
  /** Its uncertainty, or its spread. */
  range: string;
  alarming: boolean;
}

function chance(label: string, times: number, runs: number, alarmAt: number): Figure {
  const { value, low, high } = chanceOf(times, runs);
  const points = 100 * Math.max(value - low, high - value);
  const range = `± ${points < 1 ? Math.max(0.1, points).toFixed(1) : Math.round(points)}`;
  // Something that was never seen may still be possible.
  const text = times === 0 ? '<1%' : chanceText(value);
  return { label, value: text, range: high < 0.01 ? '' : range, alarming: value >= alarmAt };
}

/** The mean of a spread of counts, and its uncertainty. */
export function meanText(spread: Iterable<[number, number]>): Pick<Figure, 'value' | 'range'> {
  const { value, high } = meanOf(spread);
  return { value: value.toFixed(1), range: `± ${Math.max(0.01, high - value).toFixed(2)}` };
}

function arrival({ arrivals, ends, runs }: Tally, reckoning: Reckoning): Figure {
  const [early, middle, late] = [0.1, 0.5, 0.9].map((share) => quantile(arrivals, share));
  if (early === undefined || middle === undefined || late === undefined) {
    return { label: 'Likely arrival', value: 'Never', range: 'in any trial', alarming: true };
  }
  const date = (day: number): string => shortDateText(reckoning, day);
  const dates = datesText(reckoning, early, late).replace(dateText(reckoning, late), () =>
    date(late),
  );
  const alarming = ends.arrived < runs / 2;
  const range = alarming ? 'if at all' : early === late ? 'almost always' : `mostly ${dates}`;
  return { label: 'Likely arrival', value: date(middle), range, alarming };
}

/** The forecast's headline figures. The last is there only if somebody never arrived. */
export function figuresOf(tally: Tally, reckoning: Reckoning, always = false): Figure[] {
  const { runs, anyDeath, shortOfFood, ends } = tally;
  // So many days on a heading always end on the same date.
  const timed = tally.hexes.size > 0 && tally.arrivals.size === 1 && ends.never === 0;
  return [
    timed
      ? { label: 'Hexes entered', ...meanText(tally.hexes), alarming: false }
      : arrival(tally, reckoning),
    ...(tally.hexes.size > 0 ? [chance('Ends up lost', tally.lost, runs, 0.5)] : []),
    chance('Somebody dies', anyDeath, runs, 0.05),
    chance('Food runs out', shortOfFood, runs, 0.25),
    ...(tally.countsWater ? [chance('Water runs out', tally.shortOfWater, runs, 0.25)] : []),
    { label: 'Encounters', ...meanText(tally.encounters), alarming: false },
    ...(always || ends.arrived < runs
      ? [chance('Never arrives', runs - ends.arrived, runs, 0.05)]
      : []),
  ];
}

/** The figures by which rulebooks are compared. Each of `all` has the same rows. */
export function trialFigures(tally: Tally, all: readonly Tally[]): Figure[] {
  const { runs, days, ends } = tally;
  const levels = Object.values(tally.exhaustion).flatMap((each) => [...each.entries()]);
  return [
    { label: 'Days', value: (days / runs).toFixed(1), range: '', alarming: false },
    { label: 'Exhaustion at the end', ...meanText(levels), alarming: false },
    chance('Food runs out', tally.shortOfFood, runs, 0.25),
    ...(all.some(({ countsWater }) => countsWater)
      ? [chance('Water runs out', tally.shortOfWater, runs, 0.25)]
      : []),
    { label: 'Encounters', ...meanText(tally.encounters), alarming: false },
    chance('Somebody dies', tally.anyDeath, runs, 0.05),
    ...(all.some((each) => each.ends.never > 0)
      ? [chance('Never ends', ends.never, runs, 0.05)]
      : []),
  ];
}
