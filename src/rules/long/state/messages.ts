import { z } from 'zod';
import { textField, wholeField } from '../../../base/fields';
import { LIMITS } from '../../../base/limits';
import { answer, event } from '../../../base/message';
import { groupField, idField } from '../../../model/party/character';
import { heldSchema } from '../../../model/rulebook/house-role';

/** What a character rolls as. */
const dutySchema = z.enum(['guide', 'lookout', 'scout', 'huntsman']);

/** `huntsman/lookout` and `huntsman/scout` serve as the second until the rations run out. */
export const roleSchema = z.enum([...dutySchema.options, 'huntsman/lookout', 'huntsman/scout']);
const roles = z.record(idField, roleSchema);

const boonSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('shorten') }),
  /** Spent on that character's first travel check, unless `hold` keeps it until it is called for. */
  z.object({ kind: z.literal('inspiration'), who: idField, hold: z.boolean().optional() }),
  z.object({ kind: z.literal('ease'), who: idField }),
]);

const failureSchema = z.object({
  who: idField,
  duty: dutySchema,
  margin: z.int(),
  critical: z.boolean(),
});

/** The first miles of a leg, travelled in `days` on the terms that it had before it was changed. */
const coveredSchema = z.object({
  leg: z.int(),
  miles: z.number(),
  factor: z.number(),
  speed: z.number(),
  days: z.int(),
});

/** Play stops to offer a rest day after so many days, counting today. 0 calls that off. */
const restAfter = wholeField(0, LIMITS.journeyDays).optional();

export const answers = [
  answer('planners', { who: groupField }),
  answer('boon', { boon: boonSchema }),
  answer('day', {
    rest: z.boolean(),
    restAfter,
    /** Who is relieved of a level of exhaustion by magic. */
    magic: groupField,
    /** The DM rules that everybody is fed without rations. */
    fed: z.boolean().optional(),
    reason: textField.optional(),
    /** A hot day doubles everybody's thirst. */
    hot: z.boolean().optional(),
    /** Who drinks first when there is too little. The others follow in party order. */
    drinkFirst: groupField.optional(),
  }),
  /** `held` is for the DM's own roles, from this leg on. */
  answer('roles', { roles, held: heldSchema.optional(), restAfter }),
  answer('huntsman', { who: idField.nullable() }),
] as const;

export const events = [
  /** Each leg's days, in all and still to travel. */
  event('LegDaysSet', {
    why: z.enum(['measured', 'shortened', 'lengthened', 'rerouted']),
    days: z.array(z.int()),
    left: z.array(z.int()),
    covered: z.array(coveredSchema).optional(),
  }),
  event('PlannersChosen', { who: groupField }),
  event('PlanningEnded', { passes: z.int(), failures: z.int(), succeeded: z.boolean() }),
  event('BoonChosen', { boon: boonSchema }),
  event('InspirationSpent', { who: idField }),
  event('DayChosen', { rest: z.boolean(), fed: z.boolean(), drinkFirst: groupField.optional() }),
  /** `day` is the journey's, or null if no rest is planned any more. */
  event('RestPlanned', { day: z.int().nullable() }),
  event('MagicUsed', { who: idField }),
  event('RolesTaken', { leg: z.int(), roles }),
  /** `feeding` is what the party's traits could then provide, in any country. */
  event('RationsRanOut', { feeding: z.int().optional() }),
  event('RationsReturned', {}),
  event('HuntsmanSought', { who: idField.nullable(), role: roleSchema.optional() }),
  event('RestDayTaken', {}),
  /** `shares` is what is left towards the next round, in sixtieths or in parts of `whole`. */
  event('DayTravelled', {
    leg: z.int(),
    shares: z.int(),
    whole: z.int().optional(),
    round: z.boolean(),
  }),
  /** `worst` holds those tied for the worst failure, in party order. */
  event('RoundRolled', { failures: z.array(failureSchema), worst: z.array(failureSchema) }),
  event('WorstFound', {
    failure: failureSchema,
    why: z.enum(['alone', 'critical', 'margin', 'tie']),
  }),
  /** `more` is what was added to the die, under a rulebook with a number of its own for that. */
  event('DaysLost', { leg: z.int(), days: z.int(), more: z.int().optional() }),
  event('RoundEnded', {}),
  /** By a role of the DM's own: days added to the way above 0, and taken from it below. */
  event('DaysShifted', { by: z.int(), days: z.array(z.int()), left: z.array(z.int()) }),
  /** How many of the rations such a role has found since they ran out. They are no restock. */
  event('RationsGleaned', { gleaned: z.int() }),
] as const;

export type Duty = z.infer<typeof dutySchema>;
export type Role = z.infer<typeof roleSchema>;
export type Roles = Record<string, Role>;
export type Boon = z.infer<typeof boonSchema>;
export type Covered = z.infer<typeof coveredSchema>;
export type Failure = z.infer<typeof failureSchema>;
export type LongAnswer<Topic> = Extract<z.infer<(typeof answers)[number]>, { topic: Topic }>;
export type LongEvent = z.infer<(typeof events)[number]>;
