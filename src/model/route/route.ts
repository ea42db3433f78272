import { z } from 'zod';
import { nameField } from '../../base/fields';
import { LIMITS } from '../../base/limits';
import { cutTo } from '../../base/phrases';
import { legsSchema, WAYS, type Leg } from './leg';
import { stopsReversed } from './stops';

export const routeSchema = z.object({ name: nameField, legs: legsSchema });
export type Route = z.infer<typeof routeSchema>;

const BACK = ', the way back';

/** The name of a route's way back, and of that one's in turn. No name stays no name. */
export function reversedName(name: string): string {
  if (name.endsWith(BACK)) return name.slice(0, -BACK.length);
  return name.trim() && cutTo(name.trim(), LIMITS.nameLength - BACK.length) + BACK;
}

function usualSpeed(way: Leg['way']): number {
  return (WAYS.find(({ id }) => id === way) ?? WAYS[0]).speed;
}

/** The way back: the legs in the other order, with each river run the other way. */
export function reversed(legs: readonly Leg[]): Leg[] {
  return legs.toReversed().map((leg) => {
    const back = { ...leg };
    if (leg.stops) back.stops = stopsReversed(leg);
    if (leg.path) back.path = { ...leg.path, points: leg.path.points.toReversed() };
    if (leg.way !== 'downstream' && leg.way !== 'upstream') return back;
    const way = leg.way === 'downstream' ? 'upstream' : 'downstream';
    const { otherWay, ...rest } = back;
    const speed = otherWay?.way === way ? otherWay.speed : usualSpeed(way);
    const unusual = leg.speed !== usualSpeed(leg.way);
    return {
      ...rest,
      way,
      speed,
      ...(unusual && { otherWay: { way: leg.way, speed: leg.speed } }),
    };
  });
}
