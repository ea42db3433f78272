import type { z } from 'zod';
import type { Play } from '../campaign/play';
import type { Journey, Result, State, Trip } from '../campaign/state';
import type { Check } from '../dice/outcome';
import type { OpenRoll, Roll } from '../dice/roll';
import type { Diary } from '../journal/diary';
import type { Conduct } from '../forecast/conduct';
import type { Leg } from '../route/leg';
import type { Script } from '../scenario/scenario';

/** A question that is answered by choosing. */
export interface ChoiceOf<Answer extends { topic: string }> {
  kind: 'choice';
  key: string;
  topic: Answer['topic'];
  /** Whether "play on" stops here. If not, it takes the suggested answer. */
  pause: boolean;
  /** The characters that an answer may name. */
  cast: string[];
  suggested: Answer;
}

type AnyChoice = ChoiceOf<{ topic: string }>;

/**
 * One step of a day. It may ask for rolls or for a choice; when it has nothing more to ask, `next`
 * draws the consequences and names the step that follows.
 */
export interface Step<Progress = unknown, Event = never, Choice extends AnyChoice = AnyChoice> {
  /** Its place in the day. Ranks only rise within a day, which is how a replay keeps in step. */
  rank: number | ((progress: Progress) => number);
  /** Whether the day is still unspent while this step is open. */
  dawn?: true;
  rolls?(trip: Trip<Progress>): OpenRoll[];
  rolled?(play: Play<Trip<Progress>, Event>, roll: Roll): void;
  choice?(trip: Trip<Progress>): Choice | null;
  chosen?(play: Play<Trip<Progress>, Event>, answer: Choice['suggested'], choice: Choice): void;
  /** The nearest legal answer to one that was given in other circumstances. */
  refit?(trip: Trip<Progress>, answer: Choice['suggested']): Choice['suggested'];
  /** Whether an answer was held back by something that no longer holds. By default: a wider cast. */
  outgrown?(answer: Choice['suggested'], then: Choice, now: Choice): boolean;
  /** Null once the journey has ended. */
  next(play: Play<Trip<Progress>, Event>, rolled: readonly Result[]): string | null;
}

/** Where a journey stands, and how it goes on if nobody fails. Lengths are in `unit`. */
export interface Outlook {
  unit: 'miles' | 'days';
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
export interface Tally {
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

/** Looks up a character's name. */
export type Names = (id: string) => string;

export interface RuleSet<T extends RuleTypes = RuleTypes> {
  title: string;
  summary: string;
  /** The roles for which the DM may set a DC. */
  roles: readonly string[];
  checks: readonly Check[];
  schemas: {
    events: readonly z.ZodObject[];
    answers: readonly z.ZodObject[];
    commands: readonly z.ZodObject[];
  };
  /** Progress before anything has happened. `last` is where its previous journey ended. */
  blank(last?: T['progress']): T['progress'];
  /** The route's days at the usual pace, or fewer. Cheap however long it is, unlike `outlook`. */
  leastDays(legs: readonly Leg[]): number;
  /** Emits what a new journey begins with, and names its first step. */
  start(play: Play<Trip<T['progress']>, T['event']>): string;
  steps: Record<string, Step<T['progress'], T['event']>>;
  /** Rolls that the DM may call for in the middle of any step. */
  aside?: Required<Pick<Step<T['progress'], T['event']>, 'rolls' | 'rolled'>>;
  obey?(play: Play<Trip<T['progress']>, T['event']>, command: T['command']): void;
  /** Refuses a new route that the party cannot be on, or emits what follows from it. */
  reroute(play: Play<Trip<T['progress']>, T['event']>, legs: readonly Leg[]): void;
  evolve(journey: Journey<T['progress']>, event: T['event']): void;
  outlook(trip: Trip<T['progress']>): Outlook;
  /** The outlook of a journey over these legs, if it began now. */
  planned(state: State, legs: readonly Leg[]): Outlook;
  /** How many days' rations the way ahead takes, starting on the day `from`. */
  meals(outlook: Outlook, from: number): number;
  /** The same for a journey under way, where today's meal may be over. */
  mealsLeft(trip: Trip<T['progress']>, outlook: Outlook): number;
  /** The role that a character holds just now. The players see it too. */
  roleNow(trip: Trip<T['progress']>, id: string): string | undefined;
  /** The event in plain words for the DM, or null if it is only bookkeeping. */
  words(event: T['event'], name: Names): string | null;
  /** By event type: choices that go without saying beside other news, but may be all that an entry holds. */
  quiet?: Readonly<Record<string, string>>;
  /** `journey` is as the event left it, and `miles` is all that was tallied for it before. */
  tally(event: T['event'], journey: Journey<T['progress']>, miles: number): Tally | null;
  conduct: Conduct<T['progress']>;
  /** Reads its choices from a scenario file. */
  script(file: unknown): Script;
  diary: Diary<T['progress'], T['event']>;
  /** Carries the types for the registry. Never set. */
  types?: T;
}
