import type { LongPlay, LongState } from '../state/progress';

/** In how many days play is to stop for a rest, or 0 if it is not. */
export function restPlannedIn({ journey }: LongState): number {
  return Math.max(0, (journey.progress.restOn ?? 0) - journey.day);
}

export function planRest(play: LongPlay, after: number | undefined): void {
  if (after === undefined) return;
  play.emit({ type: 'RestPlanned', day: after > 0 ? play.state.journey.day + after : null });
}
