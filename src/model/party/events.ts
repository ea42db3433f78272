import { z } from 'zod';
import { event } from '../../base/message';
import { characterSchema, idField, presenceSchema } from './character';
import { sheetSchema } from './sheet';

/** Why a number changed. */
const causeSchema = z.enum([
  'march',
  'rush',
  'hunger',
  'sickness',
  'no-sleep',
  'failed-check',
  'hardship',
  'exhaustion',
  'meal',
  'ruined-meal',
  'forage',
  'rest',
  'magic',
  'sheet',
  'correction',
]);
export type Cause = z.infer<typeof causeSchema>;

/** What a correction is for. */
export const correctionSchema = z.enum(['fight', 'restock', 'contest', 'ruling']);

const changed = { by: z.int(), to: z.int(), cause: causeSchema };

export const partyEvents = [
  event('CharacterJoined', { character: characterSchema }),
  event('CharacterRevised', { who: idField, sheet: sheetSchema, levels: z.int() }),
  event('PresenceChanged', { who: idField, presence: presenceSchema }),
  event('CharacterRemoved', { who: idField }),
  event('DiceChosen', { real: z.array(idField), app: z.array(idField) }),
  event('PartyOrdered', { order: z.array(idField) }),
  event('ExhaustionChanged', { who: idField, ...changed }),
  event('HpChanged', { who: idField, ...changed }),
  event('HitDiceChanged', { who: idField, ...changed }),
  event('FortitudeDcChanged', { who: idField, to: z.int() }),
  event('SleepMissed', { who: idField, nights: z.int() }),
  event('CharacterDied', { who: idField, cause: causeSchema }),
  event('CharacterRevived', { who: idField }),
  event('RationsChanged', changed),
  event('AnimalsChanged', { animals: z.boolean() }),
] as const;
