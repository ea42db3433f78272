import { sameJson } from '../../base/copy';
import type { Of } from '../../base/message';
import type { Entry } from '../../campaign/entry';
import type { Event } from '../../campaign/vocabulary';
import type { State } from '../../engine/state/state';
import { publicRoll, type PublicRoll } from './rolls';

/** Without the claim's words, the DC, or what the verdict changed. */
export interface PublicContest {
  made: PublicRoll;
  claimed: PublicRoll | null;
  verdict: Of<Event, 'ContestSettled'>['verdict'];
}

/** The latest verdict on a roll that the players saw, until play goes on. */
export function publicContest(state: State, recent: readonly Entry[]): PublicContest | undefined {
  const latest = recent.findLast(({ command: { type } }) =>
    ['SettleContest', 'Roll', 'Choose', 'PassDays', 'StartJourney'].includes(type),
  );
  const settled = latest?.events.find((event) => event.type === 'ContestSettled');
  const made = settled && publicRoll(settled.roll, settled.rolledOn, state);
  if (!settled || !made) return undefined;
  const claimed = settled.claimed && publicRoll(settled.claimed, settled.rolledOn, state);
  // A claim about the DC alone shows as the same roll twice, which would say what it was about.
  const differs = claimed && !sameJson(claimed, made);
  return { made, claimed: differs ? claimed : null, verdict: settled.verdict };
}
