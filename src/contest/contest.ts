import { sameJson } from '../base/copy';
import { refuse } from '../base/refusal';
import { beginAction, type Action } from '../campaign/action';
import { requireOpenRoll } from '../campaign/answer';
import { rollIn, type Entry } from '../campaign/entry';
import { pending, type Question } from '../campaign/pending';
import { workingCopy, type State } from '../engine/state/state';
import { ancestry, applyEntry, lineage, stateAt } from '../log/ledger/lineage';
import type { Log } from '../log/ledger/log';
import type { Change } from '../model/dice/change';
import type { OpenRoll, Roll, RollCommand } from '../model/dice/roll';
import { seek, verdictKey } from './claims';
import { momentOf, type Moment } from './moment';

/** A recorded entry, with the moment at which it was made and the question then open. */
export interface Recorded {
  entry: Entry;
  moment: Moment;
  question: Question | null;
}

/** All that a claim needs, and a verdict but for its consequences. It is as quick for any age of roll. */
export interface Brief {
  roll: Roll;
  own: Recorded;
  before: State;
  present: State;
  /** The verdicts on the roll so far, and their corrections. */
  verdicts: Entry[];
  /** For an old roll, the entry as far as which its nearest days are played. */
  horizon?: number;
  /** The number of the log's next record. */
  next: number;
}

/** A roll and all that has been played since. Open it anew once the log has grown, by a reroll say. */
export interface Contest extends Brief {
  /** The roll's own entry first, then each later one up to the present. */
  recorded: [Recorded, ...Recorded[]];
  /** The play before the roll, back to the oldest roll that has been corrected for since. */
  earlier: { before: State; entries: Entry[] };
}

/** What should have been. Whatever is left out stays as it was. */
export interface Revision {
  /** The whole list of named changes. */
  changes?: Change[];
  /** Other faces, a called total, or a reroll's `attempt`. */
  dice?: Omit<RollCommand, 'type' | 'key'>;
}

/** About a month of travel. */
const NEAREST = 400;
/** With no more entries than this since the roll, the whole preview is about as quick. */
const RECENT = 1000;

/** An entry of the present. It need be there in whole only if it is a verdict or its correction. */
export interface Sighted {
  n: number;
  entry?: Entry;
}

/** `since` is the present, from the roll's own entry on. */
export async function briefOf(
  log: Log,
  entry: number,
  since: readonly Sighted[],
): Promise<Omit<Brief, 'present'>> {
  if (since[0]?.n !== entry)
    refuse('That roll is on another branch. Switch to that branch to contest it.');
  const first = since[0].entry ?? ((await log.read(entry, entry + 1))[0] as Entry);
  const roll = rollIn(first) ?? refuse('Only a roll can be contested.');
  const before = await stateAt(log, first.parent);
  return {
    roll,
    own: recordedAt(before, first),
    before,
    verdicts: since
      .filter(({ entry }) => entry && verdictKey(entry.command) === roll.key)
      .map(({ entry }) => entry as Entry),
    horizon: since.length > RECENT ? since[NEAREST]?.n : undefined,
    next: log.head.n + 1,
  };
}

export function sighted(entries: readonly Entry[]): Sighted[] {
  return entries.map((entry) => ({ n: entry.n, entry }));
}

interface Opening {
  /** Takes this entry for the present, and reads no further. */
  tip?: number | null;
  progress?(share: number): void;
}

export async function openContest(
  log: Log,
  entry: number,
  { tip = log.head.tip, progress }: Opening = {},
): Promise<Contest> {
  const entries = await lineage(log, tip, entry, progress);
  const brief = await briefOf(log, entry, sighted(entries));
  const { before } = brief;
  const { recorded, present } = recordedFrom(before, entries);
  const lead = await correctedBefore(log, entries);
  const earlier = { before: lead[0] ? await stateAt(log, lead[0].parent) : before, entries: lead };
  return { ...brief, recorded: recorded as Contest['recorded'], present, earlier };
}

function recordedAt(state: State, entry: Entry): Recorded {
  return { entry, moment: momentOf(state), question: pending(state) };
}

export function recordedFrom(
  before: State,
  entries: readonly Entry[],
): { recorded: Recorded[]; present: State } {
  const present = workingCopy(before);
  const recorded = entries.map((entry) => {
    const made = recordedAt(present, entry);
    applyEntry(present, entry);
    return made;
  });
  return { recorded, present };
}

async function correctedBefore(log: Log, entries: readonly Entry[]): Promise<Entry[]> {
  const sought = new Set<string>();
  for (const entry of entries.toReversed()) seek(sought, entry);
  if (sought.size === 0) return [];
  const earlier: Entry[] = [];
  for await (const run of ancestry(log, entries[0]?.parent ?? null)) {
    for (const entry of run) {
      earlier.push(entry);
      seek(sought, entry);
      if (sought.size === 0) return earlier.reverse();
    }
  }
  return earlier.reverse();
}

/** A branch from just before the roll, with the revision's named changes made. */
export function branchBefore(brief: Brief, { changes }: Revision, at: number): Action {
  const { before, own, next, roll } = brief;
  const action = beginAction({ state: before, tip: own.entry.parent, next, at, unwatched: true });
  if (changes && !sameJson(changes, roll.changes)) {
    action.give({ type: 'ChangeRoll', key: roll.key, changes });
  }
  return action;
}

/** The roll as it would be asked for under the revision: its dice, bonus and DC. */
export function revisedRoll(contest: Contest, revision: Revision): OpenRoll {
  return requireOpenRoll(branchBefore(contest, revision, 0).question, contest.roll.key);
}
