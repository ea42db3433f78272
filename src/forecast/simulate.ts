import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { copyOf } from '../base/copy';
import { LIMITS } from '../base/limits';
import { refuse } from '../base/refusal';
import { makeChoice, makeRolls, settle, type AnyPlay } from '../campaign/answer';
import { handle } from '../campaign/decide';
import { evolve } from '../campaign/evolve';
import { outlookOf } from '../campaign/pending';
import { ruleSet, type AllRules } from '../campaign/registry';
import type { Answer, Command, Event } from '../campaign/vocabulary';
import { isCue } from '../engine/prep/cues';
import { onJourney, workingCopy, type State, type JourneyState } from '../engine/state/state';
import { amountIn } from '../engine/stores/pools';
import type { Character } from '../model/party/character';
import { roughDays, steer, type Horizon } from './exploring';

/** The rest of a trip: where it starts from, and how its choices are made. */
export interface Simulation {
  state: State;
  /** Given first in every run: starting the journey, say, which may itself roll the weather. */
  commands: readonly Command[];
  /** Where an exploration is taken to end. */
  horizon?: Horizon;
  answer(state: JourneyState, choice: AllRules['choice']): Answer | undefined;
}

/** How one run went. */
export interface Run {
  end: 'arrived' | 'perished' | 'never';
  /** The day on which it ended or was given up, and how many days that is. */
  date: number;
  days: number;
  encounters: number;
  shortOfFood: boolean;
  /** The most by which the rations ever fell below what the party had at first. */
  eaten: number;
  /** The same two for the water. */
  shortOfWater: boolean;
  drunk: number;
  surprised: boolean;
  party: Character[];
  /** On an exploration: the hexes entered, and whether it ended in another than it believed. */
  explored?: { hexes: number; lost: boolean };
}

/** A party still out after this many days is counted as one that may never arrive. */
function patience(plannedDays: number): number {
  return Math.min(LIMITS.journeyDays, 10 * plannedDays + 60);
}

function mostDays(state: JourneyState, horizon?: Horizon): number {
  if (horizon && 'days' in horizon) return horizon.days;
  return patience(
    horizon ? roughDays(state, horizon.goal) : outlookOf(state).arrival - state.today + 1,
  );
}

/** Returns a function that plays the simulation once more, through the real rules, with dice of its own. */
export function simulator(
  { state: start, commands, horizon, answer }: Simulation,
  seed: number,
): () => Run {
  const generator = xoroshiro128plus(seed);
  generator.jump();
  const die = (sides: number): number => uniformInt(generator, 1, sides);
  // What an encounter or a prepared event turns out to be has no bearing on the trip.
  // The copy is not frozen, and frozen lists are slow to walk.
  const plain = copyOf({ ...start, tables: [], prepared: [] });
  let span: { first: number; last: number } | undefined;

  return () => {
    const state = workingCopy(plain);
    const run: Run = {
      end: 'never',
      date: 0,
      days: 0,
      encounters: 0,
      shortOfFood: false,
      eaten: 0,
      shortOfWater: false,
      drunk: 0,
      surprised: false,
      party: [],
    };
    const play: AnyPlay<JourneyState> = {
      state: state as JourneyState,
      dice: () => die,
      emit(emitted) {
        const event = emitted as Event;
        evolve(state, event);
        observe(run, event, play.state, start);
      },
    };
    for (const command of commands) handle(play, command);
    if (!onJourney(state)) return refuse('No journey is under way.');
    if (state.journey.halted) handle(play, { type: 'ResumeJourney' });
    span ??= { first: state.today, last: state.today + mostDays(state, horizon) - 1 };
    const course = horizon && steer(play, horizon);

    for (let question; (question = settle(play)) && state.today <= span.last;) {
      if (course?.isOver()) break;
      if (question.kind === 'choice')
        makeChoice(
          play,
          question,
          (isCue(question) ? undefined : answer(state, question)) ?? question.suggested,
        );
      else makeRolls(play, question.rolls);
    }
    if (course && run.end !== 'perished') {
      if (course.isOver() || 'days' in horizon) run.end = 'arrived';
      run.explored = course.result();
    }
    run.date = Math.min(state.today, span.last);
    run.days = run.date - span.first + 1;
    run.party = state.party;
    return run;
  };
}

function observe(run: Run, event: Event, state: JourneyState, start: State): void {
  switch (event.type) {
    case 'EncounterBegan':
      run.encounters++;
      return;
    case 'RationsChanged':
      run.eaten = Math.max(run.eaten, start.rations - event.to);
      return;
    case 'PoolChanged':
      if (event.pool === 'water')
        run.drunk = Math.max(run.drunk, amountIn(start, 'water') - event.to);
      return;
    case 'WentShort':
      run.shortOfWater ||= event.pool === 'water';
      return;
    case 'Surprised':
      run.surprised = true;
      return;
    case 'DayEnded':
      run.shortOfFood ||= ruleSet(state.journey.rules).conduct.shortOfFood(state);
      return;
    case 'JourneyEnded':
      run.end = event.how === 'arrived' ? 'arrived' : 'perished';
      return;
    default:
  }
}
