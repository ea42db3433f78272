import { z } from 'zod';
import { textField, wholeField } from '../../../base/fields';
import { answer, event } from '../../../base/message';
import { groupField, idField } from '../../../model/party/character';

export const MOST_EXTRA_HOURS = 8;

/** Slowest first. */
export const PACES = ['slow', 'normal', 'fast'] as const;
export type Pace = (typeof PACES)[number];

/** `halt` stays where it is for the day. */
const going = z.enum([...PACES, 'halt']);

const orders = {
  pace: going,
  extraHours: wholeField(0, MOST_EXTRA_HOURS),
  navigator: idField.nullable(),
  /** The first of them rolls. */
  lookouts: groupField,
  foragers: groupField,
  /** Who eats and drinks first when there is too little. The others follow in party order. */
  servedFirst: groupField.optional(),
  /** The DM rules that everybody is fed without rations. */
  fed: z.boolean().optional(),
};

export const answers = [
  answer('morning', { ...orders, hot: z.boolean().optional(), reason: textField.optional() }),
  answer('long-rest', { lost: z.boolean() }),
] as const;

export const events = [
  event('MorningCame', {}),
  /** `pace` is the one that was chosen, and `going` the one that the `leg` allows. */
  event('MarchPlanned', { orders: z.object(orders), going, leg: z.int() }),
  event('NavigatorReplaced', { who: idField }),
  event('WayMissed', { miles: z.number() }),
  /** `hour` is 0 for the ordinary day, and then counts the extra ones. `walked` is the journey's total. */
  event('MilesCovered', { miles: z.number(), walked: z.number(), hour: z.int() }),
  /** Among hexes: the `leg` in which the evening is spent. */
  event('MarchEnded', { leg: z.int() }),
  event('ForagersReturned', { lucky: groupField }),
  event('HaulFound', { who: idField, rations: z.int() }),
  /** `hungry` has each one's days in a row without food, and `date` is the last of them. */
  event('RationsShared', { hungry: z.record(idField, z.int()), date: z.int() }),
  event('NightDisturbed', {}),
  event('RestLost', {}),
  event('PartyRested', { who: groupField }),
] as const;

export type CoreTravelAnswer<Topic> = Extract<z.infer<(typeof answers)[number]>, { topic: Topic }>;
export type CoreTravelEvent = z.infer<(typeof events)[number]>;
export type Orders = z.infer<z.ZodObject<typeof orders>>;
