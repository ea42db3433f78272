import { futuresOf, type Futures } from '../../contest/futures';
import { lineage, stateAt } from '../../log/ledger/lineage';
import type { Log } from '../../log/ledger/log';
import type { Branch } from './branches';

/** The present beside another branch of a whole tree, from the last entry that they share. */
export async function compareWithPresent(log: Log, branch: Branch): Promise<Futures> {
  let first = branch;
  while (first.parent && first.parent.fate !== 'present') first = first.parent;
  const { fork } = first;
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
