// All of a contest whose cost grows with the age of its roll.
import type { Refusal } from '../../../../src/base/refusal';
import type { Action } from '../../../../src/campaign/action';
import type { Entry } from '../../../../src/campaign/entry';
import { openContest, type Contest, type Revision } from '../../../../src/contest/contest';
import type { Correction } from '../../../../src/contest/correction';
import { futuresOf } from '../../../../src/contest/futures';
import {
  replayerOf,
  type Move,
  type Replayer,
  type ReplayPlan,
} from '../../../../src/contest/moves';
import { previewOf } from '../../../../src/contest/preview';
import type { Ask } from '../../../../src/contest/reuse';
import { asStored } from '../../../../src/contest/verdict';
import type { State } from '../../../../src/engine/state/state';
import type { Branching } from '../../../../src/log/ledger/ledger';
import { leaveSnapshots } from '../../../../src/log/ledger/lineage';
import type { Log } from '../../../../src/log/ledger/log';
import type { Reckoning } from '../../../../src/model/calendar/reckoning';
import { compareWithPresent, type Parting } from '../../../../src/projections/history/compare';
import { borrow, type LentLog } from '../../../storage/db/lent-log';
import { serve, tellProgress } from '../../../ui/browser/threads';
import { comparisonOf, nearestDaysOf, type Comparison } from './comparison';

export interface Doing {
  label: string;
  share?: number;
}

export interface WholePreview {
  comparison: Comparison;
  cutShort: boolean;
  correction: Correction;
}

/** Where a replay stands. */
export interface Standing {
  ask: Ask | null;
  /** Whether the recorded entries have run out short of where the preview ended. */
  behind: boolean;
  state: State;
  recent: readonly Entry[];
  moves: readonly Move[];
  refusal?: Pick<Refusal, 'message' | 'field'>;
}

const RECENT = 40;
/** As many entries as the window takes in well within a frame. */
const PAGE = 2000;

let source: { log: Promise<Log>; entry: number };
let opened: Promise<{ contest: Contest; replayer: Replayer }> | undefined;
let closed: { action: Action; entries: Branching['entries'] };

const doing = (label: string) => (share?: number) => tellProgress({ label, share } satisfies Doing);

async function read(): NonNullable<typeof opened> {
  const progress = doing('Reading what has been played since');
  const contest = await openContest(await source.log, source.entry, { progress });
  return { contest, replayer: replayerOf(contest, Date.now, doing('Replaying')) };
}

const whole = (): NonNullable<typeof opened> => (opened ??= read());

const worker = {
  open(lent: LentLog, entry = NaN): void {
    source = { log: borrow(lent), entry };
  },

  /** Reads no further than the entry `tip`. */
  async nearestDays(revision: Revision, tip: number, reckoning: Reckoning): Promise<Comparison> {
    const contest = await openContest(await source.log, source.entry, { tip });
    return nearestDaysOf(previewOf(contest, revision), reckoning);
  },

  async preview(revision: Revision): Promise<WholePreview> {
    const preview = previewOf((await whole()).contest, revision, doing('Working out both futures'));
    const { cutShort, correction, setAside } = preview;
    return { comparison: comparisonOf(preview, setAside), cutShort, correction };
  },

  async follow(plan: ReplayPlan): Promise<Standing> {
    const { replay, moves, refusal } = (await whole()).replayer.follow(plan);
    const { ask, behind, action } = replay;
    return {
      ask,
      behind,
      state: action.state,
      recent: action.entries.slice(-RECENT),
      moves,
      refusal: refusal && { message: refusal.message, field: refusal.field },
    };
  },

  async compare(plan: ReplayPlan): Promise<Comparison> {
    const { contest, replayer } = await whole();
    const { action, setAside } = replayer.follow(plan).replay;
    doing('Comparing both futures')();
    const played = { state: contest.present, entries: contest.recorded.map(({ entry }) => entry) };
    return comparisonOf(futuresOf(contest.before, played, action), setAside);
  },

  async compareBranch(branch: Parting): Promise<Comparison> {
    return comparisonOf(await compareWithPresent(await source.log, branch));
  },

  /** Gives the state that the replay leaves. Its entries are then to be had by the `page`. */
  async close(plan: ReplayPlan, claim: string): Promise<State> {
    const { contest, replayer } = await whole();
    const action = replayer.close(plan, claim);
    closed = { action, entries: asStored(contest, action, doing('Finishing the replay')) };
    return action.state;
  },

  page: (page: number): Branching['entries'] =>
    closed.entries.slice(page * PAGE, (page + 1) * PAGE),

  /** Only once the replay is stored. */
  async leaveSnapshots(): Promise<void> {
    await leaveSnapshots(await source.log, (await whole()).contest.before, closed.action.entries);
  },
};

export type ContestWorker = typeof worker;

serve(worker);
