import type { OpenRoll, Roll } from '../../model/dice/roll';
import type { Play } from '../state/play';
import type { Result, JourneyState } from '../state/state';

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

export type AnyChoice = ChoiceOf<{ topic: string }>;

/** A choice at which play stops. */
export function askChoice<Answer extends { topic: string }>(
  key: string,
  suggested: Answer,
  cast: string[] = [],
): ChoiceOf<Answer> {
  return { kind: 'choice', key, topic: suggested.topic, pause: true, cast, suggested };
}

/**
 * One step of a day. It may ask for rolls or for a choice; when it has nothing more to ask, `next`
 * draws the consequences and names the step that follows.
 */
export interface Step<Progress = unknown, Event = never, Choice extends AnyChoice = AnyChoice> {
  /** Its place in the day. Ranks only rise within a day, which is how a replay keeps in step. */
  rank: number | ((progress: Progress) => number);
  /** Whether the day is still unspent while this step is open. */
  dawn?: true;
  /**
   * The miles of the route that are behind the party, on a step before which it may stop: at a place,
   * or for a prepared event. One such step must come between the last mile and the journey's end.
   */
  wayside?(state: JourneyState<Progress>): number;
  rolls?(state: JourneyState<Progress>): OpenRoll[];
  rolled?(play: Play<JourneyState<Progress>, Event>, roll: Roll, open: OpenRoll): void;
  choice?(state: JourneyState<Progress>): Choice | null;
  chosen?(
    play: Play<JourneyState<Progress>, Event>,
    answer: Choice['suggested'],
    choice: Choice,
  ): void;
  /** The nearest legal answer to one that was given in other circumstances. */
  refit?(state: JourneyState<Progress>, answer: Choice['suggested']): Choice['suggested'];
  /** Whether an answer was held back by something that no longer holds. By default: a wider cast. */
  outgrown?(answer: Choice['suggested'], then: Choice, now: Choice): boolean;
  /** Null once the journey has ended. */
  next(play: Play<JourneyState<Progress>, Event>, rolled: readonly Result[]): string | null;
}
