import type { State } from '../engine/state/state';
import { countsWater } from '../engine/stores/water';
import { adventurers } from '../model/party/character';
import { DEADLY_EXHAUSTION } from '../model/party/exhaustion';
import type { Run } from './simulate';

/** How often each value came up. */
export type Histogram = Map<number, number>;

/** Counts over many runs. */
export interface Tally {
  runs: number;
  ends: Record<Run['end'], number>;
  /** Summed over every run, however it ended. */
  days: number;
  arrivals: Histogram;
  encounters: Histogram;
  eaten: Histogram;
  shortOfFood: number;
  countsWater: boolean;
  drunk: Histogram;
  shortOfWater: number;
  surprised: number;
  anyDeath: number;
  /** On an exploration: the hexes entered, and the runs that ended with the party lost. */
  hexes: Histogram;
  lost: number;
  /** For each who set out alive: how often they ended at each level of exhaustion. */
  exhaustion: Record<string, number[]>;
}

/** A figure with the range that holds the true one 19 times in 20. */
export interface Estimate {
  value: number;
  low: number;
  high: number;
}

const Z = 1.96;

export function emptyTally(state: State): Tally {
  const levels = (): number[] => Array<number>(DEADLY_EXHAUSTION + 1).fill(0);
  return {
    runs: 0,
    ends: { arrived: 0, perished: 0, never: 0 },
    days: 0,
    arrivals: new Map(),
    encounters: new Map(),
    eaten: new Map(),
    shortOfFood: 0,
    countsWater: countsWater(state),
    drunk: new Map(),
    shortOfWater: 0,
    surprised: 0,
    anyDeath: 0,
    hexes: new Map(),
    lost: 0,
    exhaustion: Object.fromEntries(adventurers(state.party).map(({ id }) => [id, levels()])),
  };
}

export function addRuns(tally: Tally, next: () => Run, runs: number): Tally {
  for (let done = 0; done < runs; done++) {
    const run = next();
    tally.runs++;
    tally.ends[run.end]++;
    tally.days += run.days;
    if (run.end === 'arrived') count(tally.arrivals, run.date);
    count(tally.encounters, run.encounters);
    count(tally.eaten, run.eaten);
    if (run.shortOfFood) tally.shortOfFood++;
    if (tally.countsWater) count(tally.drunk, run.drunk);
    if (run.shortOfWater) tally.shortOfWater++;
    if (run.surprised) tally.surprised++;
    if (run.explored) count(tally.hexes, run.explored.hexes);
    if (run.explored?.lost) tally.lost++;
    if (run.party.some(({ id, dead }) => dead && id in tally.exhaustion)) tally.anyDeath++;
    for (const { id, exhaustion } of run.party) {
      const levels = tally.exhaustion[id];
      if (levels) levels[exhaustion] = (levels[exhaustion] ?? 0) + 1;
    }
  }
  return tally;
}

function count(spread: Histogram, value: number): void {
  spread.set(value, (spread.get(value) ?? 0) + 1);
}

/** Wilson's interval, which stays honest about things that were never or always seen. */
export function chanceOf(times: number, runs: number): Estimate {
  const value = times / runs;
  const centre = (times + Z ** 2 / 2) / (runs + Z ** 2);
  const reach = (Z * Math.sqrt(times * (1 - value) + Z ** 2 / 4)) / (runs + Z ** 2);
  return { value, low: Math.max(0, centre - reach), high: Math.min(1, centre + reach) };
}

export function meanOf(spread: Iterable<[number, number]>): Estimate {
  let [runs, sum, squares] = [0, 0, 0];
  for (const [value, times] of spread) {
    runs += times;
    sum += value * times;
    squares += value ** 2 * times;
  }
  const value = sum / runs;
  const reach = Z * Math.sqrt(Math.max(0, squares / runs - value ** 2) / runs);
  return { value, low: value - reach, high: value + reach };
}

/** The least value that this share of the runs did not exceed. */
export function quantile(spread: Histogram, share: number): number | undefined {
  const sorted = [...spread].sort(([a], [b]) => a - b);
  let wanted = share * sorted.reduce((sum, [, times]) => sum + times, 0);
  return sorted.find(([, times]) => (wanted -= times) <= 0)?.[0];
}
