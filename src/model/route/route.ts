import { z } from 'zod';
import { nameField } from '../../base/fields';
import { legsSchema, WAYS, type Leg } from './leg';

export const routeSchema = z.object({ name: nameField, legs: legsSchema });
export type Route = z.infer<typeof routeSchema>;

/** The way back: the legs in the other order, with each river run the other way. */
export function reversed(legs: readonly Leg[]): Leg[] {
  return legs.toReversed().map((leg) => {
    const back = { ...leg };
    if (leg.path) back.path = { ...leg.path, points: leg.path.points.toReversed() };
    if (leg.way !== 'downstream' && leg.way !== 'upstream') return back;
    const way = leg.way === 'downstream' ? 'upstream' : 'downstream';
    return { ...back, way, speed: WAYS.find(({ id }) => id === way)?.speed ?? leg.speed };
  });
}
