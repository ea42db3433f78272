import { LIMITS } from '../base/limits';
import { refuse } from '../base/refusal';
import { stateAfter } from '../campaign/action';
import { ruleSet } from '../campaign/registry';
import type { Command } from '../campaign/vocabulary';
import type { Lever, Levers } from '../engine/rule-set/conduct';
import { onJourney, type State, type JourneyState } from '../engine/state/state';
import type { Lineup } from '../model/party/lineup';
import { exploringLevers, horizonOf } from './exploring';
import { phasesOf, promisingSeatings } from './seatings';
import { simulator, type Run } from './simulate';
import { addRuns, emptyTally, meanOf, quantile, type Tally } from './tally';
import { lacksOf, shiftsBetween, type Worth } from './worth';

/** A trip to forecast, and what is assumed of it. Plain data, so that it can go to a worker. */
export interface Case {
  state: State;
  commands: Command[];
  /** Those left out are at their defaults. */
  levers: Levers;
}

export interface Advice {
  /** The rations, and the gallons where water is counted, that see 19 trips in 20 through. */
  rations: number;
  water?: number;
  /** What each of the party's features is worth, as far as that has been worked out. */
  worth: Worth[];
  /** The best roles found and how they fare, or null if none clearly beats those assumed. */
  roles: { lineup: Lineup; tally: Tally } | null;
}

export interface Report {
  /** One for each case. */
  tallies: Tally[];
  /** For the first case, once the tallies are done. */
  advice?: Advice;
  done: boolean;
}

export const RUNS = 10_000;

/** Runs between two looks at whether the plan has changed. */
const BATCH = 50;

/** Past this many days played, a very long trip settles for fewer runs, and says so by its ranges. */
const MOST_DAYS = 300_000;

export function startOf({ state, commands }: Pick<Case, 'state' | 'commands'>): JourneyState {
  const started = stateAfter(state, commands);
  return onJourney(started) ? started : refuse('No journey is under way.');
}

export function leversFor(state: JourneyState): Lever[] {
  return [...exploringLevers(state), ...ruleSet(state.journey.rules).conduct.levers(state)];
}

export function leversOf(state: JourneyState, chosen: Levers): Levers {
  const levers = leversFor(state);
  const valueOf = ({ id, options }: (typeof levers)[number]): string =>
    (options.find(({ value }) => value === chosen[id]) ?? options[0])?.value ?? '';
  return Object.fromEntries(levers.map((lever) => [lever.id, valueOf(lever)]));
}

/** Plays a case again and again, into one tally. */
function trial(each: Case, seed: number): { tally: Tally; more(runs: number): Tally } {
  const state = startOf(each);
  const { conduct } = ruleSet(state.journey.rules);
  const levers = leversOf(state, each.levers);
  const next: () => Run = simulator(
    {
      ...each,
      horizon: horizonOf(state, levers),
      answer: (now, choice) => conduct.answer(now, choice, levers),
    },
    seed,
  );
  const tally = emptyTally(state);
  return { tally, more: (runs) => addRuns(tally, next, runs) };
}

/** Yields an ever sharper report. It is the same for the same cases and seed, however it is paced. */
export function* forecast(
  cases: Case[],
  options: { seed: number; runs: number; advise: boolean },
): Generator<Report> {
  const trials = cases.map((each) => trial(each, options.seed));
  const tallies = trials.map(({ tally }) => tally);
  while (tallies.every(({ runs, days }) => runs < options.runs && days < MOST_DAYS)) {
    for (const { more } of trials) more(BATCH);
    yield { tallies, done: false };
  }
  const [first] = cases;
  if (!first || !options.advise) return yield { tallies, done: true };

  const runs = Math.ceil((tallies[0]?.runs ?? 0) / 5);
  const steps = advise(first, options.seed, runs);
  let step = steps.next();
  for (; !step.done; step = steps.next()) yield { tallies, done: false };
  const advice = step.value;
  for (const { state, ...feature } of lacksOf(first.state)) {
    const lacking = trial({ ...first, state }, options.seed);
    while (lacking.tally.runs < runs) {
      lacking.more(BATCH);
      yield { tallies, advice, done: false };
    }
    advice.worth.push({ ...feature, shifts: shiftsBetween(tallies[0] as Tally, lacking.tally) });
  }
  yield { tallies, advice, done: true };
}

function* playedTo(played: ReturnType<typeof trial>, runs: number): Generator<void, Tally> {
  while (played.tally.runs < runs) yield void played.more(BATCH);
  return played.tally;
}

function* advise(given: Case, seed: number, runs: number): Generator<void, Advice> {
  const plenty = LIMITS.rations / 2;
  const stores = {
    rations: plenty,
    waterCapacity: plenty,
    pools: { ...given.state.pools, water: plenty },
  };
  const laden = { ...given, state: { ...given.state, ...stores } };
  const { eaten, drunk } = yield* playedTo(trial(laden, seed), runs);

  const state = startOf(given);
  const withLineup = (lineup: Lineup): Case => ({ ...given, state: { ...given.state, lineup } });
  let lineup = state.lineup;
  for (const phase of phasesOf(state)) {
    // A race: each round doubles the runs and drops the worse half.
    let field = [phase.seating(state), ...promisingSeatings(state, phase)].map((seating) => {
      const tried = { ...lineup, [phase.id]: seating };
      return { tried, played: trial(withLineup(tried), seed) };
    });
    for (let length = runs / 16; field.length > 1; length *= 2) {
      for (const { played } of field) yield* playedTo(played, length);
      field = field
        .sort((a, b) => toll(a.played.tally) - toll(b.played.tally))
        .slice(0, Math.ceil(field.length / 2));
    }
    lineup = field[0]?.tried ?? lineup;
  }

  // Fresh dice, so that a winner by luck does not look better than it is.
  const assumed = yield* playedTo(trial(given, seed + 1), 2 * runs);
  const tally = yield* playedTo(trial(withLineup(lineup), seed + 1), 2 * runs);
  const better = toll(tally) < CLEARLY * toll(assumed);
  return {
    rations: quantile(eaten, ENOUGH) ?? 0,
    water: quantile(drunk, ENOUGH),
    worth: [],
    roles: better ? { lineup, tally } : null,
  };
}

const ENOUGH = 19 / 20;
const CLEARLY = 0.97;

/** What a trip costs on average, in days: an encounter or a level counts as one, a death as twenty. */
function toll({ runs, days, anyDeath, ends, encounters, exhaustion }: Tally): number {
  const levels = Object.values(exhaustion).reduce(
    (sum, each) => sum + meanOf(each.entries()).value,
    0,
  );
  // Perishing ends a trip early, which must never pass for a saving.
  const unarrived = ((runs - ends.arrived) / runs) * (20 + days / runs);
  return (days + 20 * anyDeath) / runs + unarrived + meanOf(encounters).value + levels;
}
