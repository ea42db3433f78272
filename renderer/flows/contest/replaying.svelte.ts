import { createQueue } from '../../../src/base/queue';
import { refuse } from '../../../src/base/refusal';
import { warningsOf } from '../../../src/campaign/guards/guards';
import type { CommandInput } from '../../../src/campaign/vocabulary';
import type { Move, ReplayPlan } from '../../../src/contest/moves';
import type { Branching } from '../../../src/log/ledger/ledger';
import type { Campaign } from '../../campaign/current.svelte';
import type { Way } from '../../navigation/undo.svelte';
import { askFirst } from '../../ui/browser/ask-first.svelte';
import type { Comparison } from './work/comparison';
import type { ContestJobs } from './work/jobs.svelte';
import type { Standing } from './work/worker';

/** A replay for views to follow. Nothing is logged until `store`; its moves can make it again. */
export interface Replaying {
  readonly standing: Standing;
  /** The campaign as the question views should see it: their commands go to the replay. */
  readonly campaign: Campaign;
  can(way: Way): boolean;
  move(way: Way): Promise<void>;
  /** Takes the suggested choices and the app's dice, until it ends or an answer no longer works. */
  answerTheRest(): Promise<void>;
  /** Goes on asking, as far as the preview went. */
  catchUp(): Promise<void>;
  comparison(): Promise<Comparison>;
  /** Calls `storing` once it is past calling off. */
  store(claim: string, storing: () => void): Promise<void>;
}

/** Makes the plan's moves again, for as long as the same questions come up. */
export async function startReplay(
  campaign: Campaign,
  jobs: ContestJobs,
  plan: ReplayPlan,
): Promise<Replaying> {
  const enqueue = createQueue();
  const planOf = (moves: readonly Move[]): ReplayPlan => ({ ...plan, moves });
  const follow = (moves: readonly Move[]): Promise<Standing> =>
    jobs.run((worker) => worker.follow(planOf(moves)));
  let standing = $state.raw(await follow(plan.moves));
  let takenBack = $state.raw<readonly Move[]>([]);

  function play(move: Move): Promise<void> {
    return enqueue(async () => {
      const { moves } = standing;
      const next = await follow([...moves, move]);
      if (next.moves.length > moves.length) [standing, takenBack] = [next, []];
      if (next.refusal) refuse(next.refusal.message, next.refusal.field);
    });
  }

  async function step(way: Way): Promise<void> {
    const all = [...standing.moves, ...takenBack];
    const kept = Math.max(0, standing.moves.length + (way === 'undo' ? -1 : 1));
    standing = await follow(all.slice(0, kept));
    takenBack = all.slice(kept);
  }

  const asked = (): string | undefined => standing.ask?.question.key;

  async function answer(commands: CommandInput[], onward: boolean): Promise<void> {
    // A page made now would take the id of one that the replay has yet to make again.
    const plain = ($state.snapshot(commands) as CommandInput[]).filter(
      ({ type }) => type !== 'AddPages',
    );
    await askFirst(warningsOf(standing.state, plain));
    await play({ kind: 'answer', asked: asked(), commands: plain, onward });
  }

  async function store(claim: string, storing: () => void): Promise<void> {
    let stored: Promise<void> | undefined;
    await jobs
      .run(async (worker) => {
        const state = await worker.close(planOf(standing.moves), claim);
        const pages: Branching['entries'][] = [];
        while (pages.at(-1)?.length !== 0) pages.push(await worker.page(pages.length));
        storing();
        stored = campaign.branch({ entries: pages.flat(), state });
        await jobs.seeThrough(stored.then(() => worker.leaveSnapshots()));
      })
      // Once the log has it, its word alone counts: snapshots are made again if they are missed.
      .catch((error) => stored ?? Promise.reject(error));
  }

  const replayed: Campaign = Object.create(campaign, {
    state: { get: () => standing.state },
    question: { get: () => standing.ask?.question ?? null },
    give: { value: (...commands: CommandInput[]) => answer(commands, false) },
    playOn: { value: (commands: CommandInput[]) => answer(commands, true) },
  });

  return {
    campaign: replayed,
    get standing() {
      return standing;
    },
    can: (way) => (way === 'undo' ? standing.moves : takenBack).length > 0,
    move: (way) => enqueue(() => step(way)),
    answerTheRest: () => play({ kind: 'answer-the-rest', asked: asked() }),
    catchUp: () => play({ kind: 'catch-up', asked: undefined }),
    comparison: () => jobs.run((worker) => worker.compare(planOf(standing.moves))),
    store: (claim, storing) => enqueue(() => store(claim, storing)),
  };
}
