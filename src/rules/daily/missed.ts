import { keyOf } from '../../engine/steps/ask';
import { supperIsOver } from './outlook';
import type { DailyState } from './state/progress';

/** The saves for a supper and a night that are already over. */
export function missed({ journey }: DailyState, id: string): string[] {
  const saves = [
    ...(supperIsOver(journey) ? ['sick', 'hunger'] : []),
    ...(journey.progress.today.rest ? ['sleep'] : []),
  ];
  return saves.map((save) => keyOf(journey, `${save}/${id}`));
}
