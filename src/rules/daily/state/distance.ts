import { legNow } from '../../../engine/explore/moving';
import type { Journey } from '../../../engine/state/state';
import { legIndexAt, requireWayOn } from '../../../model/route/along';
import { tidyMiles, totalMiles, type Leg } from '../../../model/route/leg';
import type { Governed } from '../../../model/rulebook/rulebook';
import type { Dawn } from './messages';
import type { DailyPlay, DailyProgress } from './progress';
import { numbersOf } from './terms';

export function stretchesAt(under: Governed, pace: Dawn['pace'] = 'normal'): number {
  const { normalStretches: normal, rushStretches: rush } = numbersOf(under);
  return { halt: 0, normal, rush }[pace];
}

export type Position = Pick<DailyProgress, 'walked' | 'offCourse'>;

export const START: Position = { walked: 0, offCourse: 0 };

/** Weather and terrain together halve a stretch only once. */
export function stretchMiles(under: Governed, leg: Leg, badWeather: boolean): number {
  return numbersOf(under).stretchMiles / (leg.difficult || badWeather ? 2 : 1);
}

export function legUnderfoot(journey: Journey<DailyProgress>): Leg {
  return journey.legs[legNow(journey, journey.progress.walked)] as Leg;
}

/** An exploration never does. */
export function hasArrived({ legs, progress, exploring }: Journey<DailyProgress>): boolean {
  return !exploring && milesLeft(legs, progress) === 0;
}

/** Where the party stands at dusk, even once an extra stretch has left it. */
export function legAtDusk(journey: Journey<DailyProgress>): Leg {
  const { stretch } = journey.progress.today;
  return (stretch?.extra && journey.legs[stretch.leg]) || legUnderfoot(journey);
}

export function milesLeft(legs: readonly Leg[], { walked, offCourse }: Position): number {
  return tidyMiles(totalMiles(legs) - walked + offCourse);
}

export function leastDays(legs: readonly Leg[], under: Governed): number {
  return totalMiles(legs) / (stretchesAt(under) * numbersOf(under).stretchMiles);
}

/** Off-course miles are walked back first. */
export function onward(legs: readonly Leg[], from: Position, miles: number): Position {
  const back = Math.min(from.offCourse, miles);
  return {
    walked: Math.min(totalMiles(legs), tidyMiles(from.walked + miles - back)),
    offCourse: from.offCourse - back,
  };
}

/** The leg at each dawn to come, for a party that never fails, at a normal pace from tomorrow. */
export function dawnsToGo(
  under: Governed,
  legs: readonly Leg[],
  from: Position,
  stretchesToday: number,
  badWeather = false,
): number[] {
  const dawns: number[] = [];
  let [stretches, position] = [stretchesToday, from];
  while (milesLeft(legs, position) > 0) {
    const leg = legIndexAt(legs, position.walked);
    if (stretches === 0) {
      dawns.push(leg);
      stretches = stretchesAt(under);
    }
    position = onward(
      legs,
      position,
      stretchMiles(under, legs[leg] as Leg, badWeather && dawns.length === 0),
    );
    stretches--;
  }
  return dawns;
}

/** The days that each leg adds to those before it, at a normal pace. */
export function daysByLeg(legs: readonly Leg[], under: Governed = {}): number[] {
  const dawns = dawnsToGo(under, legs, START, 0);
  return legs.map((_, at) => dawns.filter((leg) => leg === at).length);
}

export function reroute({ state: { journey } }: DailyPlay, legs: readonly Leg[]): void {
  requireWayOn(journey.legs, legs, journey.progress.walked);
}
