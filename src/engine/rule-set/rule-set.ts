import type { z } from 'zod';
import type { Check, DcRole } from '../../model/dice/outcome';
import type { Names } from '../../model/party/character';
import type { Skill } from '../../model/party/skills';
import type { Leg } from '../../model/route/leg';
import type { LengthUnit } from '../../model/route/length-text';
import type { Governed } from '../../model/rulebook/rulebook';
import type { Diary } from '../diary/diary';
import type { RuleTerms } from '../house/terms';
import type { Play } from '../state/play';
import type { Journey, State, JourneyState } from '../state/state';
import type { AnyChoice, Step } from '../steps/step';
import type { Board } from './board';
import type { Conduct } from './conduct';
import type { Script } from './script';

/** Where a journey stands, and how it goes on if nobody fails. Lengths are in `unit`. */
export interface Outlook {
  unit: LengthUnit;
  /** Each leg's length. */
  lengths: number[];
  /** How far along the route the party is, and on which leg. */
  done: number;
  leg: number;
  offCourse: number;
  left: number;
  arrival: number;
  /** The leg on which each day after today begins, up to the arrival. */
  ahead: number[];
  /** The rounds of checks ahead: the day, how far along the route, and the DC. */
  checks: { day: number; at: number; dc: number }[];
}

/** What one of a rule set's own events adds to its day on the timeline. */
export interface DayTally {
  miles?: number;
  /** The leg that is travelled. */
  leg?: number;
  /** A whole day spent resting, or a night's long rest. */
  rest?: 'day' | 'night';
  /** Time that was lost, in a few words. */
  lost?: string;
}

export interface RuleTypes {
  progress: unknown;
  event: { type: string };
  command: { type: string };
  choice: AnyChoice;
}

export interface RuleSet<T extends RuleTypes = RuleTypes> {
  title: string;
  summary: string;
  /** Set if it can do without a route, and move the party among hexes. */
  explores?: true;
  /** The roles for which the DM may set a DC. */
  roles: readonly DcRole[];
  /** What a rulebook can change in it. */
  terms: RuleTerms;
  /** The plain ones. */
  checks: readonly Check[];
  /** Every bonus that it can ask for. */
  skills: readonly Skill[];
  schemas: {
    events: readonly z.ZodObject[];
    answers: readonly z.ZodObject[];
    commands: readonly z.ZodObject[];
  };
  /** Progress before anything has happened. `last` is where its previous journey ended. */
  blank(last?: T['progress']): T['progress'];
  /** The route's days at the usual pace, or fewer. Cheap however long it is, unlike `outlook`. */
  leastDays(legs: readonly Leg[], under: Governed): number;
  /** Emits what a new journey begins with, and names its first step. */
  start(play: Play<JourneyState<T['progress']>, T['event']>): string;
  /** Begins the day after one that was cut short by a night at a place, and names its first step. */
  nextDay(play: Play<JourneyState<T['progress']>, T['event']>): string;
  steps: Record<string, Step<T['progress'], T['event']>>;
  /** Emits what follows from a rulebook that comes into force at a dawn that has already broken. */
  adopted?(play: Play<JourneyState<T['progress']>, T['event']>): void;
  /** Rolls that the DM may call for in the middle of any step. */
  aside?: Required<Pick<Step<T['progress'], T['event']>, 'rolls' | 'rolled'>>;
  handle?(play: Play<JourneyState<T['progress']>, T['event']>, command: T['command']): void;
  /** The keys of later rolls that somebody who joins just now is spared, having missed their cause. */
  missed?(state: JourneyState<T['progress']>, id: string): string[];
  /** The miles behind the party on its present leg, where the outlook's unit is not miles. */
  milesIntoLeg?(state: JourneyState<T['progress']>): number;
  /** Refuses a new route that the party cannot be on, or emits what follows from it. */
  reroute(play: Play<JourneyState<T['progress']>, T['event']>, legs: readonly Leg[]): void;
  evolve(journey: Journey<T['progress']>, event: T['event']): void;
  outlook(state: JourneyState<T['progress']>): Outlook;
  /** The outlook of a journey over these legs, if it began now. */
  planned(state: State, legs: readonly Leg[]): Outlook;
  /** How many days' rations the way ahead takes, starting on the day `from`. */
  meals(outlook: Outlook, from: number): number;
  /** The same for a journey under way, where today's meal may be over. */
  mealsLeft(state: JourneyState<T['progress']>, outlook: Outlook): number;
  /** The role that a character holds just now. The players see it too. */
  roleNow(state: JourneyState<T['progress']>, id: string): string | undefined;
  /** Who stands each shift tonight, once that is settled. The players see it too. */
  watchNow?(state: JourneyState<T['progress']>): string[][] | undefined;
  /** Set for a choice in which the players may claim roles. */
  board(
    state: JourneyState<T['progress']>,
    choice: T['choice'],
  ): Board<T['choice']['suggested']> | undefined;
  /** The event in plain words for the DM, or null if it is only bookkeeping. */
  words(event: T['event'], name: Names): string | null;
  /** By event type: choices that go without saying beside other news, but may be all that an entry holds. */
  quiet?: Readonly<Record<string, string>>;
  /** `journey` is as the event left it, and `miles` is all that was tallied for it before. */
  tally(event: T['event'], journey: Journey<T['progress']>, miles: number): DayTally | null;
  conduct: Conduct<T['progress'], T['choice']>;
  /** Reads its choices from a scenario file. */
  script(file: unknown): Script<T['choice'], T['event']>;
  diary: Diary<T['progress'], T['event']>;
  /** Carries the types for the registry. Never set. */
  types?: T;
}

/** `meals`, under rules by which the party arrives before the last day's supper. */
export function suppersBefore({ arrival }: Outlook, from: number): number {
  return arrival - from;
}
