import { askAboutPause } from '../engine/explore/pauses';
import { firstDue } from '../engine/prep/agenda';
import type { Cue } from '../engine/prep/cues';
import { askAboutPlace, nextStop } from '../engine/prep/places';
import { askAboutPrepared, askAboutScene } from '../engine/prep/prepared';
import type { Outlook } from '../engine/rule-set/rule-set';
import { withClaims } from '../engine/seats/claims';
import { onJourney, type Journey, type State, type JourneyState } from '../engine/state/state';
import { encounterChoice } from '../engine/steps/shared-steps';
import type { Step } from '../engine/steps/step';
import type { OpenRoll } from '../model/dice/roll';
import { ruleSet, type AllRules } from './registry';
import type { Choice } from './vocabulary';

/** Rolls that are made at the same moment, in any order. */
interface Rolls {
  kind: 'rolls';
  /** The key of the first that is still open. */
  key: string;
  rolls: OpenRoll[];
}

export type Question = Rolls | Choice;

export function stepOf(journey: Journey): Step<unknown, { type: string }> {
  const step = ruleSet(journey.rules).steps[journey.step];
  if (!step) throw new Error(`These rules have no step called “${journey.step}”.`);
  return step;
}

/** What is needed next. Between journeys, or while one is halted, that can only be a cue. */
export function pending(state: State): Question | null {
  return cueOf(state) ?? (onJourney(state) && !state.journey.halted ? questionOn(state) : null);
}

/** The DM's own prep, if any has come up. It waits only for rolls that the DM has called for. */
export function cueOf(state: State): Cue | null {
  const cue = nextCue(state);
  const rolling = cue && onJourney(state) && !state.journey.halted;
  return rolling && ruleSet(state.journey.rules).aside?.rolls(state).length ? null : cue;
}

function nextCue(state: State): Cue | null {
  const { called, scene, offer, journey } = state;
  if (called) return encounterChoice(called);
  if (scene) return askAboutScene(scene);
  // One stretch may pass several things, and they come in the order of the road.
  const due = firstDue(state, () => {
    const miles = milesReached(state);
    return miles && Math.min(miles, offer?.mile ?? nextStop(state)?.mile ?? miles);
  });
  if (due) return askAboutPrepared(due);
  const mayStay = (): boolean => !journey || journey.halted || milesReached(state) !== undefined;
  return askAboutPlace(state, mayStay) ?? askAboutPause(state);
}

/** How far along its route the party is, if it can stop just now. */
export function milesReached(state: State): number | undefined {
  return onJourney(state) ? stepOf(state.journey).wayside?.(state) : undefined;
}

export function questionOn(state: JourneyState): Question | null {
  const { journey } = state;
  const step = stepOf(journey);
  let rolls = ruleSet(journey.rules).aside?.rolls(state);
  if (!rolls?.length) {
    rolls = step.rolls?.(state);
    if (journey.rolled.length > 0)
      rolls = rolls?.filter(({ key }) => !journey.rolled.some((made) => made.key === key));
    if (journey.excused) rolls = rolls?.filter(({ key }) => !journey.excused?.includes(key));
  }
  if (rolls?.[0]) return { kind: 'rolls', key: rolls[0].key, rolls };
  const asked = (step.choice?.(state) as Choice | null | undefined) ?? null;
  const choice = asked && journey.claims ? asClaimed(state, asked) : asked;
  return choice && step.dawn && ranShortYesterday(journey) ? { ...choice, pause: true } : choice;
}

function asClaimed(state: JourneyState, choice: Choice): Choice {
  const board = ruleSet(state.journey.rules).board(state, choice as AllRules['choice']);
  if (!board) return choice;
  const wished = withClaims(state, choice, board);
  return { ...choice, suggested: stepOf(state.journey).refit?.(state, wished) ?? wished } as Choice;
}

function ranShortYesterday({ shortages, day: today }: Journey): boolean {
  return (
    !!shortages && Object.values(shortages).some(({ day, stops }) => stops && day === today - 1)
  );
}

export function keysOf(question: Question | null): string[] {
  if (!question) return [];
  return question.kind === 'rolls' ? question.rolls.map(({ key }) => key) : [question.key];
}

export function openRoll(question: Question | null, key: string): OpenRoll | undefined {
  return question?.kind === 'rolls' ? question.rolls.find((roll) => roll.key === key) : undefined;
}

export function outlookOf(state: JourneyState): Outlook {
  const { exploring, legs, rules } = state.journey;
  if (!exploring) return ruleSet(rules).outlook(state);
  // An exploration has nothing ahead of it but today.
  const lengths = legs.map(({ miles }) => miles);
  const nothing = { done: 0, offCourse: 0, left: 0, ahead: [], checks: [] };
  return { unit: 'miles', lengths, leg: exploring.leg, arrival: state.today, ...nothing };
}
