import { coverMiles } from '../../../engine/explore/moving';
import { houseStep } from '../../../engine/house/steps';
import { tidyMiles } from '../../../model/route/leg';
import { isOff } from '../../../model/rulebook/rulebook';
import { legUnderfoot, milesLeft, onward } from '../state/distance';
import type { DailyEvent } from '../state/messages';
import type { DailyProgress } from '../state/progress';
import { inStretch, stretchOf } from './stretch';

export const houseStretch = houseStep<DailyProgress, DailyEvent>({
  when: 'stretch',
  name: 'houseStretch',
  rank: inStretch(7.5),
  time: 'day',
  on: (state) => stretchOf(state).on,
  turn: (state) => stretchOf(state).number,
  move(play, by) {
    const { legs, progress, exploring } = play.state.journey;
    if (exploring) {
      const made = Math.max(by, -exploring.into);
      const walked = tidyMiles(progress.walked + made);
      if (made !== 0) play.emit({ type: 'MilesShifted', by: made, walked, offCourse: 0 });
      return coverMiles(play, made);
    }
    const left = milesLeft(legs, progress);
    if (left === 0) return;
    const { walked, offCourse } = progress;
    const after = by > 0 ? onward(legs, progress, by) : { walked, offCourse: offCourse - by };
    play.emit({ type: 'MilesShifted', by: tidyMiles(left - milesLeft(legs, after)), ...after });
  },
  next: () => 'rush',
});

export const houseCamp = houseStep<DailyProgress, DailyEvent>({
  when: 'camp',
  name: 'houseCamp',
  rank: 48,
  time: 'night',
  on: ({ journey }) => legUnderfoot(journey),
  next: ({ state: { journey } }) =>
    isOff(journey, 'camp') || journey.progress.today.camp === 'hidden' ? 'night' : 'watch',
});
