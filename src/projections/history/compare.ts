import { futuresOf, type Futures } from '../../contest/futures';
import { lineage, stateAt } from '../../log/ledger/lineage';
import type { Log } from '../../log/ledger/log';
import type { Branch } from './branches';

/** A branch by its last entry, and the last that it shares with the present. */
export interface Parting {
  tip: number;
  fork: number | null;
}

/** For a branch of a whole tree. */
export function partingOf(branch: Branch): Parting {
  let first = branch;
  while (first.parent && first.parent.fate !== 'present') first = first.parent;
  return { tip: branch.tip, fork: first.fork };
}

/** The present beside another branch, from where they part. */
export async function compareWithPresent(log: Log, branch: Parting): Promise<Futures> {
  const { fork } = branch;
  const { tip } = log.head;
  const since = fork === null ? 0 : fork + 1;
  const [before, present, other, ours, theirs] = await Promise.all([
    stateAt(log, fork),
    stateAt(log, tip),
    stateAt(log, branch.tip),
    lineage(log, tip, since),
    lineage(log, branch.tip, since),
  ]);
  return futuresOf(before, { state: present, entries: ours }, { state: other, entries: theirs });
}
