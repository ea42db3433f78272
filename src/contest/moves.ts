import { attempt, Refusal } from '../base/refusal';
import type { Action } from '../campaign/action';
import { defaultAnswers } from '../campaign/play-on';
import type { CommandInput } from '../campaign/vocabulary';
import type { Contest, Revision } from './contest';
import { answerUnaided, beginReplay, type Replay } from './replay';
import { closeReplay } from './verdict';

/** One thing that the DM did in a replay, and the key of the question that was open then. */
export type Move = { asked: string | undefined } & (
  | { kind: 'answer'; commands: CommandInput[]; onward: boolean }
  | { kind: 'answer-the-rest' | 'catch-up' }
);

/** All that it takes to make a replay again. */
export interface ReplayPlan {
  revision: Revision;
  moves: readonly Move[];
}

interface Followed {
  replay: Replay;
  /** The moves that were made: as many as met the questions that they were for. */
  moves: readonly Move[];
  /** Why the last one tried was refused. If that was halfway, it has still been made that far. */
  refusal?: Refusal;
}

export interface Replayer {
  follow(plan: ReplayPlan): Followed;
  /** The action for the ledger's `branch`. */
  close(plan: ReplayPlan, claim: string): Action;
}

/** Makes replays of one contest. A plan that only adds to the last one costs only what it adds. */
export function replayerOf(
  contest: Contest,
  now: () => number,
  progress?: (share: number) => void,
): Replayer {
  let last: (ReplayPlan & { replay: Replay }) | undefined;

  function begin({ revision, moves }: ReplayPlan): NonNullable<typeof last> {
    const start = JSON.stringify([revision, moves.slice(0, last?.moves.length)]);
    if (last && JSON.stringify([last.revision, last.moves]) === start) return last;
    last = undefined;
    const replay = beginReplay(contest, revision, now(), progress);
    answerUnaided(replay, false);
    return { revision, moves: [], replay };
  }

  function follow(plan: ReplayPlan): Followed {
    const made = (last = begin(plan));
    const { replay } = made;
    let refusal: Refusal | undefined;
    for (const move of plan.moves.slice(made.moves.length)) {
      if (move.asked !== replay.ask?.question.key) break;
      const before = replay.action.entries.length;
      const outcome = attempt(() => make(replay, move));
      refusal = outcome instanceof Refusal ? outcome : undefined;
      if (refusal && replay.action.entries.length === before) break;
      made.moves = [...made.moves, move];
    }
    return { replay, moves: made.moves, refusal };
  }

  return {
    follow,
    close(plan, claim) {
      const { replay } = follow(plan);
      last = undefined;
      return closeReplay(contest, replay, claim, now());
    },
  };
}

function make(replay: Replay, move: Move): void {
  if (move.kind === 'answer') {
    replay.answer(...move.commands);
    if (move.onward) answerUnaided(replay, true);
  } else if (move.kind === 'catch-up') {
    replay.playOn();
    answerUnaided(replay, false);
  } else answerTheRest(replay);
}

/** A party may never arrive, so the app stops after so many answers with no recorded one between. */
const MOST_IN_A_ROW = 2000;

function answerTheRest(replay: Replay): void {
  const { entries } = replay.action;
  for (let inARow = 0, first = true; inARow < MOST_IN_A_ROW; first = false) {
    const { ask } = replay;
    if (!ask || (ask.why === 'illegal' && !first)) return;
    const { question, faces } = ask;
    if (faces) replay.answer({ type: 'Roll', key: question.key, faces, fill: true });
    else replay.answer(...defaultAnswers(question).slice(0, 1));
    inARow = entries.at(-1)?.replays === undefined ? inARow + 1 : 0;
  }
}
