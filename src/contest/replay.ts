import { unaidedAnswer } from '../campaign/play-on';
import { branchBefore, type Contest, type Revision } from './contest';
import { rebase, type SetAside } from './rebase';
import { reworking } from './rework';
import { stepThrough, type Stepping } from './stepping';

/** A replay in the making. Nothing is stored until its action is, so it can be dropped at any point. */
export interface Replay extends Stepping {
  /** Complete once `ask` is null. */
  readonly setAside: readonly SetAside[];
}

/** Refuses a revision that the roll cannot take. */
export function beginReplay(
  contest: Contest,
  revision: Revision,
  at: number,
  progress?: (share: number) => void,
): Replay {
  const action = branchBefore(contest, revision, at);
  const setAside: SetAside[] = [];
  const carry = reworking(contest, action, setAside);
  const steps = rebase(contest, revision, { action, setAside, carry, progress }, at);
  return Object.assign(stepThrough(steps, action, contest.present), { setAside });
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
