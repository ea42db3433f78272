import { finished } from '../../base/work';
import type { Entry } from '../../campaign/entry';
import type { Audience } from '../../engine/diary/diary';
import { rotation, unmarked } from '../../engine/diary/pen';
import type { State } from '../../engine/state/state';
import type { Reckoning } from '../../model/calendar/reckoning';
import { chronicleOf } from './chronicle/chronicle';
import { passagesOf } from './prose/passages';

/**
 * One day's story in plain sentences, without its notes and contests. `entries` is any run that
 * holds the day, and `before` the state that the run starts from. Seasons go by `reckoning`.
 */
export function dayStory(
  before: State,
  entries: readonly Entry[],
  day: number,
  audience: Audience,
  reckoning: Reckoning,
  reworded?: State['reworded'],
): string[] {
  const scope = { of: 'campaign' } as const;
  const chronicle = finished(
    chronicleOf(before, entries, { scope, audience, dice: false, reworded }),
  );
  const vary = rotation(day);
  // Days that pass together are told once, on the first of them.
  return chronicle.pages
    .filter(({ from }) => from === day)
    .flatMap((page) => passagesOf(page, { ...chronicle, reckoning }, vary))
    .flatMap((passage) => (Array.isArray(passage) ? passage.map(unmarked) : []));
}
