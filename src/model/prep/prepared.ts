import { z } from 'zod';
import { nameField, textField, wholeField } from '../../base/fields';
import { LIMITS } from '../../base/limits';
import { dayField } from '../../base/message';
import { hexSchema } from '../hex/hex';
import type { Directory } from '../world/directory';
import { sourceText } from '../world/mentions';
import { writingSchema } from '../world/writing';

/** The name of the journey that is meant. Without one, it is the first to get there. */
const journey = nameField.optional();

const MILE = `Enter a mile from 0 to ${LIMITS.legMiles}.`;

const pinSchema = z.discriminatedUnion('at', [
  z.object({ at: z.literal('date'), day: dayField, yearly: z.boolean().optional() }),
  z.object({ at: z.literal('day'), journey, day: wholeField(1, LIMITS.journeyDays) }),
  z.object({
    at: z.literal('mile'),
    journey,
    mile: z.number(MILE).min(0, MILE).max(LIMITS.legMiles, MILE),
  }),
  z.object({ at: z.literal('leg'), journey, leg: nameField }),
  z.object({
    at: z.literal('place'),
    page: z.int('Choose a place.'),
    everyVisit: z.boolean().optional(),
  }),
  z.object({
    at: z.literal('hex'),
    grid: z.int('Choose a grid.'),
    hex: hexSchema,
    everyVisit: z.boolean().optional(),
  }),
  /** It comes only when the DM calls for it. */
  z.object({ at: z.literal('call') }),
]);

const givenSchema = z.object({ title: nameField, table: nameField.optional(), pin: pinSchema });

export const preparedFormSchema = givenSchema.extend({
  aloud: textField.default(''),
  secrets: textField.default(''),
});

/** A set piece. Once it is run the players get `aloud`, and never its title or `secrets`. */
export const preparedSchema = givenSchema.extend({
  id: z.int(),
  aloud: writingSchema,
  secrets: writingSchema,
});

export type PreparedPin = z.infer<typeof pinSchema>;
export type PreparedForm = z.infer<typeof preparedFormSchema>;

/** A prepared event, and what has become of it. */
export interface Prepared extends z.infer<typeof preparedSchema> {
  /** The first day on which a yearly one may next come. */
  from: number;
  /** How often it has been run or skipped. */
  times: number;
  /** Set once it has been met or postponed: it comes on that day, wherever the party is. */
  dueOn?: number;
  last?: { how: 'run' | 'skipped'; day: number };
  /** It will not come again unless it is pinned anew. */
  over?: boolean;
}

/** As it would be typed today. */
export function preparedForm(event: Prepared, directory: Directory): PreparedForm {
  const { title, table, pin, aloud, secrets } = event;
  return {
    title,
    table,
    pin,
    aloud: sourceText(aloud, directory),
    secrets: sourceText(secrets, directory),
  };
}

export function recurs(pin: PreparedPin): boolean {
  return (pin.at === 'date' && !!pin.yearly) || ('everyVisit' in pin && !!pin.everyVisit);
}
