import type { Action } from '../campaign/action';
import { unaidedAnswer } from '../campaign/play-on';
import type { CommandInput } from '../campaign/vocabulary';
import { branchBefore, type Contest, type Revision } from './contest';
import { rebase, type SetAside } from './rebase';
import type { Ask } from './reuse';

/** A replay in the making. Nothing is stored until its action is, so it can be dropped at any point. */
export interface Replay {
  readonly action: Action;
  /** What it needs from the DM, or null once the recorded entries have run out. */
  readonly ask: Ask | null;
  /** Complete once `ask` is null. */
  readonly setAside: readonly SetAside[];
  /** Gives commands as the play screen would, and carries on to the next question. */
  answer(...commands: CommandInput[]): void;
}

/** Refuses a revision that the roll cannot take. */
export function beginReplay(contest: Contest, revision: Revision, at: number): Replay {
  const action = branchBefore(contest, revision, at);
  const setAside: SetAside[] = [];
  const steps = rebase(contest, revision, action, setAside, at);
  let ask = steps.next().value;
  return {
    action,
    setAside,
    get ask() {
      return ask;
    },
    answer(...commands) {
      try {
        for (const command of commands) action.give(command);
      } finally {
        ask = steps.next().value ?? null;
      }
    },
  };
}

/** Answers the choices that "play on" would not stop at and, with `appDice`, the app's own rolls. */
export function answerUnaided(replay: Replay, appDice: boolean): void {
  while (replay.ask && replay.ask.why !== 'illegal') {
    const { question } = replay.ask;
    const command =
      question.kind === 'choice' || (appDice && !replay.ask.faces)
        ? unaidedAnswer(question)
        : undefined;
    if (!command) return;
    replay.answer(command);
  }
}
