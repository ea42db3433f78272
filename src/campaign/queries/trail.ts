import { counted } from '../../base/phrases';
import { refuse } from '../../base/refusal';
import type { JourneyState } from '../../engine/state/state';
import type { Walked } from '../../model/map/drawing';
import { cutAt, pointAlong, type Path, type Point } from '../../model/map/line';
import { tidyMiles, toTenths, type Leg } from '../../model/route/leg';
import { outlookOf } from '../pending';
import { ruleSet } from '../registry';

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

/** The miles behind the party on the leg that it is on. */
function milesIntoLeg(state: JourneyState): number {
  const { lengths, done, leg } = outlookOf(state);
  const before = lengths.slice(0, leg).reduce((sum, miles) => sum + miles, 0);
  return ruleSet(state.journey.rules).milesIntoLeg?.(state) ?? tidyMiles(done - before);
}

/** The fewest miles that the party's leg can be cut to. A share of its days is seldom a round number. */
function shortestCut(state: JourneyState): number {
  const { unit, leg } = outlookOf(state);
  const miles = milesIntoLeg(state);
  return unit === 'miles' ? miles : Math.min(toTenths(miles), state.journey.legs[leg]?.miles ?? 0);
}

/** For new input only: a stored route may have been cut shorter. */
export function refuseCutBehind(state: JourneyState, legs: readonly Leg[]): void {
  const { leg } = outlookOf(state);
  const least = shortestCut(state);
  if ((legs[leg]?.miles ?? 0) >= least) return;
  refuse(
    `The party has already travelled ${counted(least, 'mile')} of this leg.`,
    `legs.${leg}.miles`,
  );
}

/** Nothing while the party is at the start of its leg, or on one that is not drawn. */
export function walkedOf(state: JourneyState): Walked | undefined {
  const leg = state.journey.legs[outlookOf(state).leg];
  const miles = shortestCut(state);
  if (!leg?.path || miles <= 0) return undefined;
  const [points] = cutAt(leg.path.points, milesIntoLeg(state) / leg.miles);
  return { miles, line: { map: leg.path.map, points } };
}

/**
 * The party is as far along a leg's line as it is through the leg's miles, so the two need not
 * agree.
 */
export function courseOf(state: JourneyState, arrived = false): Course {
  const { lengths, done, leg } = outlookOf(state);
  const { legs } = state.journey;
  const course: Course = { behind: [], ahead: [] };
  let left = done;
  for (const [index, { path, miles }] of legs.entries()) {
    const length = lengths[index] ?? 0;
    if (path) {
      // A leg of no days is passed as soon as the party is beyond it.
      const along = index === leg ? milesIntoLeg(state) / miles : left / length || 0;
      const share = arrived || left > length ? 1 : Math.max(0, Math.min(1, along));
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
