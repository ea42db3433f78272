import { z } from 'zod';
import { nameField } from '../../base/fields';
import { among, event } from '../../base/message';
import { countrySchema } from '../route/country';
import { characterSchema, idField, presenceSchema } from './character';
import { sheetSchema } from './sheet';
import { followersSchema, poolField, supplySchema } from './stores';
import { workingKindSchema } from './trait';

/** Why a number changed. */
const causeSchema = z.enum([
  'march',
  'rush',
  'forced-march',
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
  'thirst',
  'drink',
  'refill',
  'no-room',
  'followers',
  'use',
  'wages',
  'purchase',
  'house',
]);
export type Cause = z.infer<typeof causeSchema>;

/** What a correction is for. */
export const correctionSchema = z.enum(['fight', 'restock', 'contest', 'ruling']);

const changed = { by: z.int(), to: z.int(), cause: causeSchema };

export const storeEvents = [
  event('FollowersSet', {
    followers: followersSchema,
    joined: z.array(nameField),
    left: z.array(nameField),
  }),
  event('WaterCapacitySet', { gallons: z.int() }),
  event('SupplySaved', { id: poolField, supply: supplySchema }),
  event('SupplyRemoved', { id: poolField, name: nameField }),
  /** Any pool but the rations. */
  event('PoolChanged', {
    pool: poolField,
    name: nameField,
    by: z.number(),
    to: z.number(),
    cause: causeSchema,
  }),
  /** Characters who had no water, and followers who had no water or food. `stops` is for "play on". */
  event('WentShort', {
    pool: z.enum(['rations', 'water']),
    who: z.array(idField),
    followers: z.array(nameField),
    stops: z.boolean(),
  }),
  event('SupplyRanOut', { pool: poolField, name: nameField }),
  event('HeatCalled', {}),
] as const;

export type StoreEvent = z.infer<(typeof storeEvents)[number]>;

export const isStoreEvent = among<StoreEvent>(storeEvents);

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
  /** With a `day`, it is off for that day alone. */
  event('TraitSwitched', {
    who: idField,
    name: nameField,
    on: z.boolean(),
    day: z.int().optional(),
  }),
  /** A trait changed a result outside any roll. `country` is given if it works only in some. */
  event('TraitWorked', {
    who: idField,
    name: nameField,
    kind: workingKindSchema,
    country: countrySchema.optional(),
  }),
] as const;

export type PartyEvent = z.infer<(typeof partyEvents)[number]>;

export const isPartyEvent = among<PartyEvent>(partyEvents);
