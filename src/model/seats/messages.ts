import { z } from 'zod';
import { nameField, wholeField } from '../../base/fields';
import { LIMITS } from '../../base/limits';
import { command, event, keyField } from '../../base/message';
import { idField } from '../party/character';
import { SEAT_LIMITS } from './bounds';

export const SHIFT_NAMES = ['First', 'Second', 'Third', 'Last'];

/** Whatever is left out stays as it was claimed before. Shifts count from 0. */
export const claimShape = {
  role: z.string().max(40).optional(),
  shifts: z
    .array(wholeField(0, SHIFT_NAMES.length - 1))
    .max(SHIFT_NAMES.length)
    .optional(),
};

export const lineField = z
  .string()
  .trim()
  .max(SEAT_LIMITS.lineLength, `That can have at most ${SEAT_LIMITS.lineLength} characters.`);

/** What a player says that a roll should have been. */
export const challengeShape = {
  text: lineField,
  advantage: z.boolean().optional(),
  bonus: wholeField(-50, 50).optional(),
  faces: z.array(wholeField(1, LIMITS.dieSides)).max(LIMITS.dicePerRoll).optional(),
};

/** `by` is the character whose seat it came from. */
const claim = z.object({ key: keyField, by: idField, ...claimShape });
const challenge = z.object({ key: keyField, by: idField, ...challengeShape });

export type Claim = z.infer<typeof claim>;
export type Challenge = z.infer<typeof challenge>;

export const seatCommands = [
  command('ClaimRole', claim.shape),
  command('ChallengeRoll', challenge.shape),
  command('DismissChallenge', { key: keyField }),
] as const;

export const seatEvents = [
  event('RoleClaimed', { ...claim.shape, name: nameField.optional() }),
  event('RollChallenged', challenge.shape),
  event('ChallengeDismissed', { key: keyField }),
] as const;

export type SeatEvent = z.infer<(typeof seatEvents)[number]>;
