import { z } from 'zod';
import { checked } from '../../../src/base/fields';
import { legSchema, legsSchema, type Leg } from '../../../src/model/route/leg';

const typed = z.number().optional();

/** A leg as typed so far: its name and numbers may be missing or out of range. */
export const draftLegSchema = legSchema.extend({
  name: z.string(),
  lore: z.string().optional(),
  ...{ miles: typed, dc: typed, factor: typed, speed: typed },
});
export type DraftLeg = z.infer<typeof draftLegSchema>;

/** A party seldom changes its way of travelling or its land between one leg and the next. */
export function blankLeg(before?: DraftLeg): DraftLeg {
  const { dc = 10, speed = 20, way } = before ?? {};
  return { name: '', miles: undefined, difficult: false, factor: 1, dc, speed, way };
}

export function isBlank({ name, miles, lore }: DraftLeg): boolean {
  return name.trim() === '' && miles === undefined && !lore;
}

// An emptied factor or speed is a slip, so it must not fall back on the schema's default.
function asTyped(leg: DraftLeg): DraftLeg {
  return {
    ...leg,
    factor: leg.factor ?? NaN,
    speed: leg.speed ?? NaN,
    lore: leg.lore || undefined,
  };
}

/** The leg if its figures can be worked out, for which it needs no name. */
export function countable(leg: DraftLeg, index: number): Leg | undefined {
  return legSchema.safeParse({ ...asTyped(leg), name: leg.name.trim() || `Leg ${index + 1}` }).data;
}

/** Refuses the first fault, by a path that begins with `legs`. */
export function finishedLegs(legs: readonly DraftLeg[]): Leg[] {
  return checked(z.object({ legs: legsSchema }), { legs: legs.map(asTyped) }).legs;
}
