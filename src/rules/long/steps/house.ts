import { houseStep } from '../../../engine/house/steps';
import type { Leg } from '../../../model/route/leg';
import { totalDays } from '../state/length';
import type { LongEvent } from '../state/messages';
import type { LongProgress } from '../state/progress';

export const house = houseStep<LongProgress, LongEvent>({
  when: 'round',
  name: 'house',
  rank: 24,
  time: 'day',
  on: ({ journey }) => journey.legs[journey.progress.leg] as Leg,
  move(play, wanted) {
    const { days, left, leg } = play.state.journey.progress;
    const changes =
      wanted > 0 ? left.map((_, at) => (at === leg ? wanted : 0)) : taken(left, -wanted);
    const changed = (each: number, at: number): number => each + (changes[at] ?? 0);
    const by = totalDays(changes);
    if (by !== 0)
      play.emit({ type: 'DaysShifted', by, days: days.map(changed), left: left.map(changed) });
  },
  stocked(play, by) {
    const { ranOut, gleaned = 0 } = play.state.journey.progress;
    if (ranOut) play.emit({ type: 'RationsGleaned', gleaned: Math.max(0, gleaned + by) });
  },
  next: () => 'evening',
});

/** What each leg loses, in order, while it has days left. */
function taken(left: readonly number[], days: number): number[] {
  return left.map((each, at) => -Math.min(each, Math.max(0, days - totalDays(left.slice(0, at)))));
}
