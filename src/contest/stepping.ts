import type { Action } from '../campaign/action';
import type { CommandInput } from '../campaign/vocabulary';
import type { State } from '../engine/state/state';
import { isBefore, momentOf } from './moment';
import type { Ask } from './reuse';

/** A new future that is played as far as its next question. */
export interface Stepping {
  readonly action: Action;
  /** What it needs from the DM, or null once the recorded entries have run out. */
  readonly ask: Ask | null;
  /** Whether they have run out before it has come as far as the present. */
  readonly behind: boolean;
  /** From now on, it keeps asking until it has come that far. */
  playOn(): void;
  /** Gives commands as the play screen would, and carries on to the next question. */
  answer(...commands: CommandInput[]): void;
}

export function stepThrough(steps: Generator<Ask, null>, action: Action, present: State): Stepping {
  let ask = steps.next().value;
  let playingOn = false;

  function onward(): Ask | null {
    const { question, state } = action;
    const behind = question && isBefore(momentOf(state), momentOf(present));
    return behind ? { question, why: 'new' } : null;
  }

  return {
    action,
    get ask() {
      return ask ?? (playingOn ? onward() : null);
    },
    get behind() {
      return !ask && !playingOn && onward() !== null;
    },
    playOn: () => void (playingOn = true),
    answer(...commands) {
      try {
        for (const command of commands) action.give(command);
      } finally {
        ask = steps.next().value ?? null;
      }
    },
  };
}

/** With a 10 on every d20 a party may never arrive, so assuming stops after this many days. */
export const MOST_ASSUMED_DAYS = 60;

/** Plays up to the present, with the suggested choice and a 10 wherever an answer is lacking. */
export function assumeTheRest(future: Stepping): { assumed: Set<number>; cutShort: boolean } {
  const { action } = future;
  const assumed = new Set<number>();
  let unplayed = 0;
  future.playOn();
  for (let ask; (ask = future.ask) && unplayed < MOST_ASSUMED_DAYS;) {
    const { today } = action.state;
    // A choice that "play on" would have made unasked is not worth a mark.
    if (ask.question.kind === 'rolls' || ask.question.pause || ask.why === 'illegal')
      assumed.add(today);
    future.answer(assumption(ask));
    if (action.state.today !== today && ask.why === 'new') unplayed++;
    if (action.entries.at(-1)?.replays !== undefined) unplayed = 0;
  }
  return { assumed, cutShort: unplayed === MOST_ASSUMED_DAYS };
}

function assumption({ question, faces = [] }: Ask): CommandInput {
  if (question.kind === 'choice')
    return { type: 'Choose', key: question.key, answer: question.suggested };
  const { key, count = 0, sides = 20 } = { ...question.rolls[0], key: question.key };
  const middling = Math.ceil(sides / 2);
  return {
    type: 'Roll',
    key,
    faces: Array.from({ length: count }, (_, die) => faces[die] ?? middling),
  };
}
