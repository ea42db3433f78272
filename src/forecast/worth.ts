import { isSwitchedOff } from '../engine/party/traits';
import type { State } from '../engine/state/state';
import { mouths } from '../model/party/character';
import { featuresOf } from '../model/party/trait-words';
import { chanceOf, meanOf, type Estimate, type Tally } from './tally';

/** The party with one of its features taken away. */
export interface Lack {
  who: string;
  name: string;
  state: State;
}

export function lacksOf(state: State): Lack[] {
  return mouths(state.party).flatMap((owner) =>
    featuresOf(owner.traits)
      .filter(({ name }) => !isSwitchedOff({ today: state.today + 1 }, owner, name))
      .map(({ name, parts }) => {
        const traits = owner.traits?.filter((trait) => !parts.includes(trait));
        const party = state.party.map((each) => (each === owner ? { ...each, traits } : each));
        return { who: owner.id, name, state: { ...state, party } };
      }),
  );
}

function levels({ exhaustion }: Tally): Estimate {
  const each = Object.values(exhaustion).map((counts) => meanOf(counts.entries()));
  const mean = (end: keyof Estimate): number =>
    each.reduce((sum, estimate) => sum + estimate[end], 0) / each.length;
  return { value: mean('value'), low: mean('low'), high: mean('high') };
}

/** The gravest first. */
const MEASURES = {
  death: ({ anyDeath, runs }) => chanceOf(anyDeath, runs),
  hunger: ({ shortOfFood, runs }) => chanceOf(shortOfFood, runs),
  thirst: ({ shortOfWater, runs }) => chanceOf(shortOfWater, runs),
  arrival: ({ arrivals }) => meanOf(arrivals),
  surprise: ({ surprised, runs }) => chanceOf(surprised, runs),
  encounters: ({ encounters }) => meanOf(encounters),
  exhaustion: levels,
  rations: ({ eaten }) => meanOf(eaten),
  water: ({ drunk }) => meanOf(drunk),
} satisfies Record<string, (tally: Tally) => Estimate>;

/** A figure with the feature and without it. */
export interface Shift {
  measure: keyof typeof MEASURES;
  with: number;
  without: number;
}

export interface Worth extends Omit<Lack, 'state'> {
  /** Empty if the trip goes no differently without it. */
  shifts: Shift[];
}

const CHANCES: readonly Shift['measure'][] = ['death', 'hunger', 'thirst', 'surprise'];

/** The figures that differ by more than luck, and by enough to show. */
export function shiftsBetween(whole: Tally, lacking: Tally): Shift[] {
  return (Object.keys(MEASURES) as Shift['measure'][]).flatMap((measure) => {
    const [a, b] = [MEASURES[measure](whole), MEASURES[measure](lacking)];
    const clear = a.high < b.low || b.high < a.low;
    const least = CHANCES.includes(measure) ? 0.01 : 0.1;
    return clear && Math.abs(a.value - b.value) >= least
      ? { measure, with: a.value, without: b.value }
      : [];
  });
}
