import { z } from 'zod';
import { nameField } from '../../base/fields';
import { dayField } from '../../base/message';
import { writingSchema } from './writing';

/** A part of the journal, named by what a replay leaves alone. */
const passageSchema = z.discriminatedUnion('of', [
  /** Days of a journey, counted from 1. */
  z.object({ of: z.literal('days'), journey: z.int(), from: z.int(), to: z.int() }),
  /** A date off the road, and time that passed there. */
  z.object({ of: z.literal('date'), day: dayField }),
  z.object({ of: z.literal('span'), from: dayField, to: dayField }),
  z.object({ of: z.literal('opening'), journey: z.int() }),
  z.object({ of: z.literal('session'), number: z.int() }),
]);

/** A passage has one version for the players, and one for the DM alone. */
export const versionShape = { passage: passageSchema, audience: z.enum(['players', 'dm']) };

export const rewriteSchema = z.object({
  ...versionShape,
  /** What becomes of the generated text. */
  how: z.enum(['add', 'replace', 'hide']),
  title: nameField.optional(),
  ...writingSchema.shape,
  /** The passage's date then, where the words stay if it is ever gone. */
  day: dayField,
  /** A digest of what had happened there then, as far as this audience knew. */
  facts: z.string().max(64),
});

export type Rewrite = z.infer<typeof rewriteSchema>;
export type PassageId = Rewrite['passage'];

export function passageKey(passage: PassageId): string {
  switch (passage.of) {
    case 'days':
      return `days/${passage.journey}/${passage.from}`;
    case 'date':
      return `date/${passage.day}`;
    case 'span':
      return `span/${passage.from}`;
    case 'opening':
      return `opening/${passage.journey}`;
    case 'session':
      return `session/${passage.number}`;
  }
}

export function versionKey({ passage, audience }: Pick<Rewrite, 'passage' | 'audience'>): string {
  return `${audience}/${passageKey(passage)}`;
}
