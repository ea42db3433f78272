import type { JourneyState } from '../../engine/state/state';
import { cutAt, pointAlong, type Path, type Point } from '../../model/map/line';
import { tidyMiles } from '../../model/route/leg';
import { outlookOf } from '../pending';

export interface Spot {
  map: string;
  point: Point;
}

/** The drawn part of a journey, on either side of the party. */
export interface Course {
  behind: Path[];
  ahead: Path[];
  /** Missing while the party is on a leg that is not drawn. */
  party?: Spot;
}

/** What a journey that has ended left on the maps. */
export interface Trail extends Omit<Course, 'ahead'> {
  journey: number;
  name: string;
  endedOn: number;
  arrived: boolean;
}

/**
 * The party is as far along a leg's line as it is through the leg's miles or days, so the two need
 * not agree.
 */
export function courseOf(state: JourneyState, arrived = false): Course {
  const { lengths, done } = outlookOf(state);
  const { legs } = state.journey;
  const course: Course = { behind: [], ahead: [] };
  let left = done;
  for (const [index, { path }] of legs.entries()) {
    const length = lengths[index] ?? 0;
    if (path) {
      // A leg of no days is passed as soon as the party is beyond it.
      const share = arrived || left > length ? 1 : Math.max(0, left / length || 0);
      const [behind, ahead] = cutAt(path.points, share);
      if (share > 0) course.behind.push({ map: path.map, points: behind });
      if (share < 1) course.ahead.push({ map: path.map, points: ahead });
      if (arrived ? index === legs.length - 1 : left >= 0 && left <= length) {
        course.party ??= { map: path.map, point: pointAlong(path.points, share) };
      }
    }
    left = tidyMiles(left - length);
  }
  return course;
}

/** Takes the journey as it stands just before it ends. One that was never drawn leaves no trail. */
export function trailOf(state: JourneyState, arrived: boolean): Trail | undefined {
  const { number, name, legs } = state.journey;
  if (!legs.some(({ path }) => path)) return undefined;
  const { behind, party } = courseOf(state, arrived);
  return { journey: number, name, endedOn: state.today, arrived, behind, party };
}
