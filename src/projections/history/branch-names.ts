import type { Head } from '../../log/format/records';
import type { Survey } from './survey';

export interface BranchNames {
  present: string | undefined;
  /** The others, by an entry of the branch that has the name. */
  resting: Map<number | null, string>;
}

/**
 * A name that is given to the present goes with the play: on with each action, and back with each
 * undo. When the DM leaves for another entry it rests where it was, until they come back there.
 */
export function branchNames({ heads, namings, from, to }: Survey): BranchNames {
  const names: BranchNames = { present: undefined, resting: new Map() };
  if (namings.size === 0) return names;
  /** The heads whose undo goes back across such a leap. */
  const leapt = new Set<number | null>();
  let before: Head | undefined;
  for (let n = from; n < to; n++) {
    const head = heads.get(n);
    if (!head) continue;
    const naming = namings.get(n - 1);
    if (naming?.entry === head.tip) names.present = naming.name;
    else if (naming) names.resting.set(naming.entry, naming.name);
    // In a joined file the present follows the other copy's play, whose name it must not take.
    if (naming?.apart && naming.name === names.present) names.present = undefined;

    if (before) {
      const { leaps, repeats } = moveOf(before, head, heads, leapt);
      if (repeats === undefined ? leaps : leapt.has(repeats)) leapt.add(n);
      if (leaps) {
        if (names.present) names.resting.set(before.tip, names.present);
        names.present = names.resting.get(head.tip);
        names.resting.delete(head.tip);
      }
    }
    before = head;
  }
  return names;
}

/** Whether the move to a head was a leap, and which earlier head it stands in for, if any. */
function moveOf(
  before: Head,
  head: Head,
  heads: Survey['heads'],
  leapt: ReadonlySet<number | null>,
): { leaps: boolean; repeats?: number | null } {
  if (head.tip === head.n - 1) return { leaps: false };
  if (head.redo === before.n) return { leaps: leapt.has(before.n), repeats: before.undo };
  if (head.tip === before.tip) return { leaps: false, repeats: before.n };
  const redone = before.redo !== null && heads.get(before.redo)?.tip === head.tip;
  return redone ? { leaps: leapt.has(before.redo), repeats: before.redo } : { leaps: true };
}
