import { rollIn } from '../campaign/entry';
import type { Roll } from '../model/dice/roll';
import type { Contest, Revision } from './contest';
import { difference, type Correction } from './correction';
import { futuresOf, type Futures } from './futures';
import type { SetAside } from './rebase';
import { beginReplay } from './replay';
import { assumeTheRest } from './stepping';

export interface Preview extends Futures {
  claimed: Roll;
  /** Whether it gave up before the new future had caught up with the present. */
  cutShort: boolean;
  setAside: readonly SetAside[];
  /** What would take the party from the recorded present to the new one. */
  correction: Correction;
}

/** Both futures, with the suggested choice and a 10 on the d20 wherever an answer is lacking. */
export function previewOf(
  contest: Contest,
  revision: Revision,
  progress?: (share: number) => void,
): Preview {
  const { before, present } = contest;
  const replay = beginReplay(contest, revision, 0, progress);
  const { action } = replay;
  const { assumed, cutShort } = assumeTheRest(replay);
  const entries = contest.recorded.map(({ entry }) => entry);
  return {
    ...futuresOf(before, { state: present, entries }, action, assumed),
    claimed: action.entries.map(rollIn).find(Boolean) as Roll,
    cutShort,
    setAside: replay.setAside,
    correction: difference(present, action.state),
  };
}
