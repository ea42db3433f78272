import { z } from 'zod';
import { nameField, textField, wholeField } from '../../base/fields';
import { LIMITS } from '../../base/limits';
import { dayField } from '../../base/message';
import { groupField } from '../party/character';
import { legSchema } from '../route/leg';
import { writingSchema } from './writing';

export const sessionField = wholeField(0, LIMITS.sessionNumber);

const factsSchema = z.object({
  name: nameField,
  from: dayField,
  to: dayField,
  who: groupField,
  /** None, for a teleport. */
  legs: z.array(legSchema).max(LIMITS.legs, `A route can have at most ${LIMITS.legs} legs.`),
});

export const recordingSchema = factsSchema.extend({
  account: textField.default(''),
  secrets: textField.default(''),
});

/** A journey that was written down and not played. `secrets` is for the DM alone. */
export const recordedJourneySchema = factsSchema.extend({
  /** From −1 down, since a played journey's number is in the keys of its dice. */
  number: z.int().negative(),
  account: writingSchema,
  secrets: writingSchema,
});

export type RecordedJourney = z.infer<typeof recordedJourneySchema>;

/** A game session that was played without Waylog. */
export const pastSessionShape = {
  number: sessionField,
  title: nameField.optional(),
  day: dayField,
  /** Set when `day` only keeps it in order among the others. */
  undated: z.boolean().optional(),
  /** The real time at which it was played, in Unix milliseconds. */
  playedAt: z.int().optional(),
};
