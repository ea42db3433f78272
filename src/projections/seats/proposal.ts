import { z } from 'zod';
import { wholeField } from '../../base/fields';
import { LIMITS } from '../../base/limits';
import { challengeShape, claimShape, lineField } from '../../model/seats/messages';

/** The id under which the seat was asked. */
const ask = z.string().max(40);

function proposal<Kind extends string, Shape extends z.ZodRawShape>(
  kind: Kind,
  shape: Shape,
): z.ZodObject<{ kind: z.ZodLiteral<Kind> } & Shape, z.core.$strict> {
  return z.strictObject({ kind: z.literal(kind), ...shape }, 'A seat can only answer.');
}

/** All that a phone can say. None names a character, a question's key or a modifier. */
export const proposalSchema = z.discriminatedUnion(
  'kind',
  [
    proposal('claim', { ask, ...claimShape }),
    /** Takes up or lays down one of the rulebook's own roles. */
    proposal('hold', { ask, role: z.string().max(40), held: z.boolean() }),
    /** Without faces, the app rolls. */
    proposal('roll', {
      ask,
      faces: z.array(z.int('Enter the number on the die.')).max(LIMITS.dicePerRoll).optional(),
    }),
    proposal('diary', { ask, text: lineField.min(1, 'Write something first.') }),
    proposal('challenge', { ask, ...challengeShape }),
    /** Asks for a page of the players' journal, counted from the newest. It changes nothing. */
    proposal('read', { page: wholeField(0, LIMITS.records) }),
  ],
  'A seat can only answer.',
);

export type Proposal = z.infer<typeof proposalSchema>;
