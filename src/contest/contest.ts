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
import { seek } from './claims';
import { momentOf, type Moment } from './moment';

/** A recorded entry, with the moment at which it was made and the question then open. */
export interface Recorded {
  entry: Entry;
  moment: Moment;
  question: Question | null;
}

/** A roll and all that has been played since. Open it anew once the log has grown, by a reroll say. */
export interface Contest {
  roll: Roll;
  /** The roll's own entry first, then each later one up to the present. */
  recorded: [Recorded, ...Recorded[]];
  before: State;
  present: State;
  /** The play before the roll, back to the oldest roll that has been corrected for since. */
  earlier: { before: State; entries: Entry[] };
  /** The number of the log's next record. */
  next: number;
}

/** What should have been. Whatever is left out stays as it was. */
export interface Revision {
  /** The whole list of named changes. */
  changes?: Change[];
  /** Other faces, a called total, or a reroll's `attempt`. */
  dice?: Omit<RollCommand, 'type' | 'key'>;
}

export async function openContest(log: Log, entry: number): Promise<Contest> {
  const { tip, n } = log.head;
  const entries = await lineage(log, tip, entry);
  const [first] = entries;
  if (first?.n !== entry)
    refuse('That roll is on another branch. Switch to that branch to contest it.');
  const roll = rollIn(first) ?? refuse('Only a roll can be contested.');
  const before = await stateAt(log, first.parent);
  const { recorded, present } = recordedFrom(before, entries);
  const lead = await correctedBefore(log, entries);
  const earlier = { before: lead[0] ? await stateAt(log, lead[0].parent) : before, entries: lead };
  return { roll, recorded: recorded as Contest['recorded'], before, present, earlier, next: n + 1 };
}

export function recordedFrom(
  before: State,
  entries: readonly Entry[],
): { recorded: Recorded[]; present: State } {
  const present = workingCopy(before);
  const recorded = entries.map((entry) => {
    const made = { entry, moment: momentOf(present), question: pending(present) };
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
export function branchBefore(contest: Contest, { changes }: Revision, at: number): Action {
  const { before, recorded, next, roll } = contest;
  const action = beginAction({ state: before, tip: recorded[0].entry.parent, next, at });
  if (changes && JSON.stringify(changes) !== JSON.stringify(roll.changes)) {
    action.give({ type: 'ChangeRoll', key: roll.key, changes });
  }
  return action;
}

/** The roll as it would be asked for under the revision: its dice, bonus and DC. */
export function revisedRoll(contest: Contest, revision: Revision): OpenRoll {
  return requireOpenRoll(branchBefore(contest, revision, 0).question, contest.roll.key);
}
