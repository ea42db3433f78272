import { z } from 'zod';
import { nameField, wholeField } from '../../base/fields';
import { LIMITS } from '../../base/limits';

/** `rations`, `water`, or the id of one of the DM's own supplies. */
export const poolField = z.string().regex(/^(rations|water|s\d{1,6})$/, 'There is no such supply.');

/** The DM's own supplies are counted to the hundredth, so that gold can be paid in copper. */
export function amountField(min = 0): z.ZodNumber {
  const message = `Enter a number from ${min} to ${LIMITS.rations}, with at most two decimals.`;
  return z
    .number(message)
    .min(min, message)
    .max(LIMITS.rations, message)
    .refine((amount) => tidyAmount(amount) === amount, message);
}

export function tidyAmount(amount: number): number {
  return Math.round(amount * 100) / 100;
}

/** An animal, a cart or a porter. It holds no role and never rolls. */
const followerSchema = z.object({
  name: nameField,
  /** Rations and gallons a day. */
  food: wholeField(0, 999).default(0),
  water: wholeField(0, 999).default(0),
  /** An animal may bolt when the party is surprised. */
  animal: z.boolean().optional(),
  wage: amountField().optional(),
});

export const followersSchema = z
  .array(followerSchema)
  .max(LIMITS.followers, `A party can have at most ${LIMITS.followers} followers.`);

export type Follower = z.infer<typeof followerSchema>;

export const supplySchema = z.object({
  name: nameField,
  /** What a day on a journey uses up: in all, for each character, or for each animal. */
  use: amountField().default(0),
  per: z.enum(['day', 'head', 'animal']).default('day'),
  /** Wages and prices are paid from the one supply that is money. */
  money: z.boolean().optional(),
});

export type Supply = z.infer<typeof supplySchema> & { id: string };
