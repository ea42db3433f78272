import { z } from 'zod';
import { dcField, nameField, textField } from '../../base/fields';
import { LIMITS } from '../../base/limits';
import { countrySchema } from './country';

export const LANDS = [
  { name: 'free', dc: 5, example: 'settled country, where the roads are watched' },
  { name: 'border', dc: 10, example: 'the last farms and lonely inns' },
  { name: 'wild', dc: 15, example: 'nobody lives here, and nobody will come to help' },
  { name: 'shadow', dc: 20, example: 'within reach of something hostile' },
  { name: 'dark', dc: 25, example: 'the enemy’s own ground' },
] as const;

export const TERRAINS = [
  { name: 'very easy', factor: 0.5, example: 'a well-kept highway that the party knows' },
  { name: 'easy', factor: 1, example: 'open grassland, a good trail' },
  { name: 'moderate', factor: 1.5, example: 'trackless country, hills, bogs, thin woods' },
  { name: 'hard', factor: 2, example: 'a forest path, marsh, high moorland' },
  { name: 'severe', factor: 3, example: 'crags, deep forest, a road in enemy hands' },
  { name: 'daunting', factor: 5, example: 'mountains, desert, waste, trackless jungle' },
] as const;

/** Miles a day. Upstream is the DM's call, from `speed` to `fastest`. */
export const WAYS = [
  { id: 'foot', name: 'on foot', speed: 20 },
  { id: 'mounted', name: 'mounted', speed: 40 },
  { id: 'flying', name: 'flying', speed: 60 },
  { id: 'downstream', name: 'river, downstream', speed: 20 },
  { id: 'upstream', name: 'river, upstream', speed: 5, fastest: 10 },
] as const;

function amount(what: string, min: number, max: number): z.ZodNumber {
  const message = `${what} must be a number from ${min} to ${max}.`;
  return z.number(message).min(min, message).max(max, message);
}

const MOST_STOPS = 50;
const speedField = amount('Miles a day', 1, 1000);
const waySchema = z.enum(WAYS.map(({ id }) => id));

/** A leg serves every rule set: `difficult` counts day by day, `factor` and `speed` on a long journey, and `road` in core travel. */
export const legSchema = z.object({
  name: nameField,
  miles: amount('Miles', 0.01, LIMITS.legMiles),
  dc: dcField,
  difficult: z.boolean().default(false),
  factor: amount('The terrain factor', 0.1, 20).default(1),
  speed: speedField.default(20),
  way: waySchema.optional(),
  /** How a river leg was travelled before it was reversed, so that reversing it again restores that. */
  otherWay: z.object({ way: waySchema, speed: speedField }).optional(),
  country: countrySchema.optional(),
  road: z.boolean().optional(),
  /** Fresh water at hand, and heat that doubles everybody's thirst. */
  water: z.boolean().optional(),
  hot: z.boolean().optional(),
  dayTable: nameField.optional(),
  nightTable: nameField.optional(),
  /** The DM's notes on its plants, creatures and history. */
  lore: textField.optional(),
  /** The places on it, by their pages. One with no `mile` is at its end. */
  stops: z
    .array(z.object({ page: z.int(), mile: amount('The mile', 0, LIMITS.legMiles).optional() }))
    .max(MOST_STOPS, `A leg can have at most ${MOST_STOPS} stops.`)
    .optional(),
  /** Where it runs on a map, in pixels from the top left. */
  path: z
    .object({
      map: z.hash('sha256'),
      points: z
        .array(z.tuple([z.number(), z.number()]))
        .min(2)
        .max(LIMITS.pathPoints),
    })
    .optional(),
});

export const legsSchema = z
  .array(legSchema)
  .min(1, 'Add at least one leg.')
  .max(LIMITS.legs, `A route can have at most ${LIMITS.legs} legs.`);

export type Leg = z.infer<typeof legSchema>;

export function landName(dc: number): string | undefined {
  return LANDS.find((land) => land.dc === dc)?.name;
}

/** Takes the floating-point dust off a sum of miles. */
export function tidyMiles(miles: number): number {
  return Math.round(miles * 1e6) / 1e6;
}

export function toTenths(miles: number): number {
  return Math.round(miles * 10) / 10;
}

export function totalMiles(legs: readonly Leg[]): number {
  return tidyMiles(legs.reduce((sum, leg) => sum + leg.miles, 0));
}
