import { differenceInHours } from 'date-fns';
import type { State } from '../engine/state/state';
import type { Entry } from './entry';

/** Longer than a break for dinner, shorter than a night's sleep and a day's work. */
export const SESSION_GAP_HOURS = 6;

/** Play at the table, as against preparing for it. */
function isPlay({ command: { type } }: Entry): boolean {
  return (
    type === 'Roll' || type === 'Choose' || type === 'SettleContest' || type === 'StartSession'
  );
}

/** Whether these entries play, without beginning a game session of their own first. */
export function resumesPlay(entries: readonly Entry[]): boolean {
  const first = entries.find(isPlay);
  return first !== undefined && first.command.type !== 'StartSession';
}

/** Whether play at this time comes with no game session open, or after a long real-world gap. */
export function sessionIsDue({ session }: State, recent: readonly Entry[], at: number): boolean {
  const last = recent.findLast(isPlay);
  return !session.open || !last || differenceInHours(at, last.at) >= SESSION_GAP_HOURS;
}
