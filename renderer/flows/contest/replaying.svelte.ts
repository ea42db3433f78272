import type { Action } from '../../../src/campaign/action';
import type { Entry } from '../../../src/campaign/entry';
import { warningsOf } from '../../../src/campaign/guards/guards';
import { defaultAnswers } from '../../../src/campaign/play-on';
import type { CommandInput } from '../../../src/campaign/vocabulary';
import type { Contest, Revision } from '../../../src/contest/contest';
import { futuresOf, type Futures } from '../../../src/contest/futures';
import type { SetAside } from '../../../src/contest/rebase';
import { answerUnaided, beginReplay } from '../../../src/contest/replay';
import type { Ask } from '../../../src/contest/reuse';
import { closeReplay } from '../../../src/contest/verdict';
import type { State } from '../../../src/engine/state/state';
import type { Campaign } from '../../campaign/current.svelte';
import { askFirst } from '../../ui/browser/ask-first.svelte';

/** A replay for views to follow. It lives in memory until `store`, so dropping it cancels it. */
export interface Replaying {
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

export function startReplay(
  campaign: Campaign,
  contest: Contest,
  revision: Revision,
  claim: string,
): Replaying {
  const replay = beginReplay(contest, revision, Date.now());
  const { action } = replay;
  const look = (): Pick<Replaying, 'ask' | 'behind' | 'state' | 'entries'> => ({
    ask: replay.ask,
    behind: replay.behind,
    state: action.state,
    entries: [...action.entries],
  });
  answerUnaided(replay, false);
  let shown = $state.raw(look());
  let closed: Action | undefined;

  function showing(work: () => void): void {
    try {
      work();
    } finally {
      shown = look();
    }
  }

  async function answer(commands: CommandInput[], onward: boolean): Promise<void> {
    const plain = $state.snapshot(commands) as CommandInput[];
    await askFirst(warningsOf(action.state, plain));
    showing(() => {
      replay.answer(...plain);
      if (onward) answerUnaided(replay, true);
    });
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
    setAside: replay.setAside,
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
    answerTheRest: () =>
      showing(() => {
        for (let count = 0; count < MOST_AT_ONCE; count++) {
          const { ask } = replay;
          if (!ask || (ask.why === 'illegal' && count > 0)) return;
          const { question, faces } = ask;
          if (faces) replay.answer({ type: 'Roll', key: question.key, faces, fill: true });
          else replay.answer(...defaultAnswers(question).slice(0, 1));
        }
      }),
    catchUp: () =>
      showing(() => {
        replay.playOn();
        answerUnaided(replay, false);
      }),
    comparison: () =>
      futuresOf(
        contest.before,
        { state: contest.present, entries: contest.recorded.map(({ entry }) => entry) },
        action,
      ),
    store: () => campaign.branch((closed ??= closeReplay(contest, replay, claim, Date.now()))),
  };
}
