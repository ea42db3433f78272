import { freeze } from 'immer';
import { createQueue } from '../../base/queue';
import { refuse } from '../../base/refusal';
import { beginAction, type Action } from '../../campaign/action';
import type { Entry } from '../../campaign/entry';
import { resumesPlay, sessionIsDue } from '../../campaign/sessions';
import type { State } from '../../engine/state/state';
import { checkRecordCount } from '../format/file';
import {
  labelRecords,
  parentOf,
  type Head,
  type ImageRecord,
  type Label,
  type Variant,
} from '../format/records';
import { inFull } from '../format/variants';
import { foldOn, latestEntries, stateAt } from './lineage';
import type { Log } from './log';

const RECENT = 120;

/** About two evenings of actions. Their states share most of their parts, so they cost little. */
const REMEMBERED = 200;

/** Where a campaign stands. Never changed, only replaced. */
export interface LedgerState {
  head: Head;
  state: State;
  /** The latest entries on this branch, oldest first. */
  recent: readonly Entry[];
}

/** An action that was begun on an earlier entry, as a replay is, and the state that it leaves. */
export interface Branching {
  readonly entries: readonly (Entry | Variant)[];
  readonly state: State;
}

/** Where an undo or a redo found the campaign when its turn came, and where it left it. */
export interface HeadMove {
  from: LedgerState;
  to: LedgerState;
}

/** An open campaign. Each call is one action and one undo step, and they run one at a time. */
export interface Ledger {
  readonly log: Log;
  readonly current: LedgerState;
  /** Stores what `play` gives. It may be run twice, so it must do nothing but give commands. */
  act(
    play: (action: Action) => void,
    image?: Pick<ImageRecord, 'hash' | 'mime' | 'data'>,
  ): Promise<void>;
  /** It may be too long to fold here, so it is for its maker to `leaveSnapshots` afterwards. */
  branch(action: Branching): Promise<void>;
  /** Null if there is nothing to undo. */
  undo(): Promise<HeadMove | null>;
  redo(): Promise<HeadMove | null>;
  /** Goes to any entry, on this branch or another. */
  switchTo(entry: number): Promise<void>;
  label(event: Label['event']): Promise<void>;
}

export async function openLedger(log: Log, now: () => number): Promise<Ledger> {
  let current = await ledgerStateAt(log, log.head);
  const enqueue = createQueue();
  /** Where the latest actions began, so that undo need not read and fold again. */
  const left: LedgerState[] = [];

  function advance(next: LedgerState): void {
    if (left.push(current) > REMEMBERED) left.shift();
    current = next;
  }

  async function move(to: Pick<Head, 'tip' | 'undo' | 'redo'>): Promise<HeadMove> {
    const from = current;
    const head: Head = { kind: 'head', n: log.head.n + 1, at: now(), ...to };
    const known = left.find((each) => each.head.tip === to.tip);
    const next = known ? { ...known, head } : await ledgerStateAt(log, head);
    await log.append([head]);
    current = next;
    return { from, to: next };
  }

  async function headAt(n: number): Promise<Head> {
    const record = left.find(({ head }) => head.n === n)?.head ?? (await log.read(n, n + 1))[0];
    if (record?.kind !== 'head') throw new Error(`Record ${n} is not a head.`);
    return record;
  }

  async function store(entries: Branching['entries'], images: ImageRecord[] = []): Promise<Head> {
    const tip = (entries.at(-1) as Entry).n;
    checkRecordCount(tip + 2);
    const head: Head = { kind: 'head', n: tip + 1, at: now(), tip, undo: log.head.n, redo: null };
    await log.append([...images, ...entries, head]);
    return head;
  }

  return {
    log,
    get current() {
      return current;
    },
    act: (play, image) =>
      enqueue(async () => {
        const { state, recent } = current;
        const [n, at] = [log.head.n + 1, now()];
        const images: ImageRecord[] =
          image && !(image.hash in log.summary.images) ? [{ kind: 'image', n, at, ...image }] : [];
        const start = { state, tip: log.head.tip, next: n + images.length, at };
        let action = beginAction(start);
        play(action);
        if (action.entries.length === 0) return;
        if (resumesPlay(action.entries) && sessionIsDue(state, recent, at)) {
          action = beginAction(start);
          action.give({ type: 'StartSession' });
          play(action);
        }
        const head = await store(action.entries, images);
        advance({
          head,
          state: action.state,
          recent: [...recent, ...action.entries].slice(-RECENT),
        });
        foldOn(log, state, action.entries);
      }),
    branch: (action) =>
      enqueue(async () => {
        const { entries, state } = action;
        const [first] = entries;
        if (first?.n !== log.head.n + 1) refuse('The campaign has moved on. Please try again.');
        // All reading comes first: once the action is stored, nothing may keep it from being shown.
        const before = await latestEntries(log, parentOf(first), RECENT);
        const latest = (await inFull(entries.slice(-RECENT), log.read)) as Entry[];
        advance({
          head: await store(entries),
          state: freeze(state, true),
          recent: [...before, ...latest].slice(-RECENT),
        });
      }),
    undo: () =>
      enqueue(async () => {
        const { undo, n } = log.head;
        if (undo === null) return null;
        const target = await headAt(undo);
        return move({ tip: target.tip, undo: target.undo, redo: n });
      }),
    redo: () =>
      enqueue(async () => {
        const { redo, n } = log.head;
        if (redo === null) return null;
        const target = await headAt(redo);
        return move({ tip: target.tip, undo: n, redo: target.redo });
      }),
    switchTo: (tip) =>
      enqueue(async () => {
        if (tip !== log.head.tip) await move({ tip, undo: log.head.n, redo: null });
      }),
    label: (event) =>
      enqueue(async () => {
        await log.append(labelRecords(log.head, event, now()));
        current = { ...current, head: log.head };
      }),
  };
}

async function ledgerStateAt(log: Log, head: Head): Promise<LedgerState> {
  // Both walk back from the tip by the same steps.
  const reads: Record<string, ReturnType<Log['read']>> = {};
  const sharing: Log = {
    ...log,
    read: (from, to) => (reads[`${from}-${to}`] ??= log.read(from, to)),
  };
  const [state, recent] = await Promise.all([
    stateAt(sharing, head.tip),
    latestEntries(sharing, head.tip, RECENT),
  ]);
  return { head, state, recent };
}
