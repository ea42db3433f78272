import type { State } from '../campaign/state';
import { differing, side, type Preview } from '../contest/preview';
import type { Log } from '../log/log';
import type { Entry } from '../log/records';
import type { Branch } from './branches';
import { playedDays, type PlayedDay } from './days';
import { lineage, stateAt } from './lineage';

/** Two futures of one past. Between branches, the present is the `recorded` one. */
export type Comparison = Pick<Preview, 'recorded' | 'revised' | 'days'>;

/** The present beside another branch of a whole tree, from the last entry that they share. */
export async function compareWithPresent(log: Log, branch: Branch): Promise<Comparison> {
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

interface Future {
  state: State;
  entries: readonly Entry[];
}

export function futuresOf(before: State, was: Future, now: Future): Comparison {
  const naming = now.state.party.length > was.state.party.length ? now.state : was.state;
  const days = (future: Future): PlayedDay[] => playedDays(before, future.entries);
  return {
    recorded: side(was.state, was.entries, before),
    revised: side(now.state, now.entries, before),
    days: differing(days(was), days(now), new Set(), naming),
  };
}
