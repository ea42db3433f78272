import type { Reckoning } from '../calendar/reckoning';
import type { State } from '../campaign/state';
import type { Entry } from '../log/records';
import { chronicleOf } from './chronicle';
import type { Audience } from './diary';
import { passagesOf } from './passages';
import { rotation, unmarked } from './pen';
import { finished } from '../work';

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
): string[] {
  const scope = { of: 'dates', from: day, to: day } as const;
  const chronicle = finished(chronicleOf(before, entries, { scope, audience, dice: false }));
  const vary = rotation(day);
  return chronicle.pages
    .flatMap((page) => passagesOf(page, { ...chronicle, reckoning }, vary))
    .flatMap((passage) => (Array.isArray(passage) ? passage.map(unmarked) : []));
}
