import { attempt, Refusal } from '../../../src/base/refusal';
import type { Action } from '../../../src/campaign/action';
import type { Entry } from '../../../src/campaign/entry';
import { warningsOf } from '../../../src/campaign/guards/guards';
import { defaultAnswers } from '../../../src/campaign/play-on';
import type { CommandInput } from '../../../src/campaign/vocabulary';
import type { Contest, Revision } from '../../../src/contest/contest';
import { futuresOf, type Futures } from '../../../src/contest/futures';
import type { SetAside } from '../../../src/contest/rebase';
import { answerUnaided, beginReplay, type Replay } from '../../../src/contest/replay';
import type { Ask } from '../../../src/contest/reuse';
import { closeReplay } from '../../../src/contest/verdict';
import type { State } from '../../../src/engine/state/state';
import type { Campaign } from '../../campaign/current.svelte';
import type { Edits, Way } from '../../navigation/undo.svelte';
import { askFirst } from '../../ui/browser/ask-first.svelte';

/** A replay for views to follow. Nothing is logged until `store`; its `moves` can make it again. */
export interface Replaying extends Pick<Edits, 'can' | 'move'> {
  readonly moves: readonly Move[];
  readonly ask: Ask | null;
  /** Whether the recorded entries have run out short of where the preview ended. */
  readonly behind: boolean;
  readonly state: State;
  /** Today's calendar names the days, whichever was in use when they were first played. */
  readonly reckoning: State['reckoning'];
  readonly entries: readonly Entry[];
  readonly setAside: readonly SetAside[];
  /** The campaign as the question views should see it: their commands go to the replay. */
  readonly campaign: Campaign;
  /** Takes the suggested choices and the app's dice, until it ends or an answer no longer works. */
  answerTheRest(): void;
  /** Goes on asking, as far as the preview went. */
  catchUp(): void;
  comparison(): Futures;
  store(): Promise<void>;
}

/** A party that never arrives would otherwise never give the window back. */
const MOST_AT_ONCE = 2000;

/** One thing that the DM did in a replay, and the key of the question that was open then. */
export type Move = { asked: string | undefined } & (
  | { kind: 'answer'; commands: CommandInput[]; onward: boolean }
  | { kind: 'answer-the-rest' | 'catch-up' }
);

function make(replay: Replay, move: Move): void {
  if (move.kind === 'answer') {
    replay.answer(...move.commands);
    if (move.onward) answerUnaided(replay, true);
  } else if (move.kind === 'catch-up') {
    replay.playOn();
    answerUnaided(replay, false);
  } else answerTheRest(replay);
}

function answerTheRest(replay: Replay): void {
  for (let count = 0; count < MOST_AT_ONCE; count++) {
    const { ask } = replay;
    if (!ask || (ask.why === 'illegal' && count > 0)) return;
    const { question, faces } = ask;
    if (faces) replay.answer({ type: 'Roll', key: question.key, faces, fill: true });
    else replay.answer(...defaultAnswers(question).slice(0, 1));
  }
}

/** Makes the `earlier` moves again, for as long as the same questions come up. */
export function startReplay(
  campaign: Campaign,
  contest: Contest,
  revision: Revision,
  claim: string,
  earlier: readonly Move[] = [],
): Replaying {
  let replay: Replay;
  let moves: readonly Move[];
  let takenBack: readonly Move[] = [];
  let closed: Action | undefined;

  function begin(again: readonly Move[]): void {
    replay = beginReplay(contest, revision, Date.now());
    answerUnaided(replay, false);
    const stale = again.findIndex((move) => {
      if (move.asked !== replay.ask?.question.key) return true;
      attempt(() => make(replay, move));
      return false;
    });
    moves = stale < 0 ? again : again.slice(0, stale);
  }

  const look = (): Pick<
    Replaying,
    'ask' | 'behind' | 'state' | 'entries' | 'moves' | 'setAside'
  > & { redo: boolean } => ({
    ask: replay.ask,
    behind: replay.behind,
    state: replay.action.state,
    entries: [...replay.action.entries],
    setAside: [...replay.setAside],
    moves,
    redo: takenBack.length > 0,
  });
  begin(earlier);
  let shown = $state.raw(look());

  function play(move: Move): void {
    const before = replay.action.entries.length;
    const outcome = attempt(() => make(replay, move));
    // A move that is refused halfway has still been made that far.
    if (!(outcome instanceof Refusal) || replay.action.entries.length > before) {
      [moves, takenBack, closed] = [[...moves, move], [], undefined];
    }
    shown = look();
    if (outcome instanceof Refusal) throw outcome;
  }

  function step(way: Way): string {
    const all = [...moves, ...takenBack];
    const kept = moves.length + (way === 'undo' ? -1 : 1);
    begin(all.slice(0, kept));
    [takenBack, closed] = [all.slice(kept), undefined];
    shown = look();
    return 'one answer in the replay.';
  }

  async function answer(commands: CommandInput[], onward: boolean): Promise<void> {
    // A page made now would take the id of one that the replay has yet to make again.
    const plain = ($state.snapshot(commands) as CommandInput[]).filter(
      ({ type }) => type !== 'AddPages',
    );
    await askFirst(warningsOf(replay.action.state, plain));
    play({ kind: 'answer', asked: replay.ask?.question.key, commands: plain, onward });
  }

  const replayed: Campaign = Object.create(campaign, {
    state: { get: () => shown.state },
    question: { get: () => shown.ask?.question ?? null },
    give: { value: (...commands: CommandInput[]) => answer(commands, false) },
    playOn: { value: (commands: CommandInput[]) => answer(commands, true) },
  });

  return {
    campaign: replayed,
    reckoning: contest.present.reckoning,
    get setAside() {
      return shown.setAside;
    },
    get ask() {
      return shown.ask;
    },
    get behind() {
      return shown.behind;
    },
    get state() {
      return shown.state;
    },
    get entries() {
      return shown.entries;
    },
    get moves() {
      return shown.moves;
    },
    can: (way) => (way === 'undo' ? shown.moves.length > 0 : shown.redo),
    move: step,
    answerTheRest: () => play({ kind: 'answer-the-rest', asked: replay.ask?.question.key }),
    catchUp: () => play({ kind: 'catch-up', asked: undefined }),
    comparison: () =>
      futuresOf(
        contest.before,
        { state: contest.present, entries: contest.recorded.map(({ entry }) => entry) },
        replay.action,
      ),
    store: () => campaign.branch((closed ??= closeReplay(contest, replay, claim, Date.now()))),
  };
}
