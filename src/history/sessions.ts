import { differenceInHours } from 'date-fns';
import type { State } from '../campaign/state';
import type { Entry } from '../log/records';

/** Longer than a break for dinner, shorter than a night's sleep and a day's work. */
export const SESSION_GAP_HOURS = 6;

/** Play at the table, as against preparing for it. */
function isPlay({ command: { type } }: Entry): boolean {
  return type === 'Roll' || type === 'Choose' || type === 'StartSession';
}

/** Whether these entries resume play with no game session open, or after a long real-world gap. */
export function needsSession(
  { state, recent }: { state: State; recent: readonly Entry[] },
  entries: readonly Entry[],
): boolean {
  const first = entries.find(isPlay);
  if (!first || first.command.type === 'StartSession') return false;
  const last = recent.findLast(isPlay);
  return !state.session.open || !last || differenceInHours(first.at, last.at) >= SESSION_GAP_HOURS;
}
