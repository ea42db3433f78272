import { z } from 'zod';
import { dcField, nameField, textField } from '../../base/fields';
import { dayField, event, keyField } from '../../base/message';
import { reckoningSchema } from '../../model/calendar/reckoning';
import { changesSchema } from '../../model/dice/change';
import { rollSchema } from '../../model/dice/roll';
import { throwSchema } from '../../model/dice/seeded';
import { headingField, hexSchema } from '../../model/hex/hex';
import { exploreEvents, gridEvents } from '../../model/hex/messages';
import { mapSchema } from '../../model/map/map';
import { byField, idField } from '../../model/party/character';
import { correctionSchema, partyEvents, storeEvents } from '../../model/party/events';
import { lineupSchema } from '../../model/party/lineup';
import { prepEvents } from '../../model/prep/messages';
import { legsSchema } from '../../model/route/leg';
import { routeSchema } from '../../model/route/route';
import { rulebookEvents } from '../../model/rulebook/messages';
import { rulebookSchema } from '../../model/rulebook/rulebook';
import { settingsSchema } from '../../model/rulebook/settings';
import { seatEvents } from '../../model/seats/messages';
import { drawSchema } from '../../model/tables/draw';
import { tableSchema } from '../../model/tables/table';
import { climateSchema, weatherSchema } from '../../model/weather/weather';
import { worldEvents } from '../../model/world/messages';
import { writingSchema } from '../../model/world/writing';

export const verdictShape = {
  /** The contested roll, and the day on which it was made. */
  key: keyField,
  rolledOn: dayField,
  roll: rollSchema,
  /** The roll as it was claimed to have been. */
  claimed: rollSchema.optional(),
  claim: textField,
  verdict: z.enum(['upheld', 'replayed', 'kept']),
  /** What the verdict changed, and the answers that a replay set aside, in words. */
  changed: z.array(z.string()),
  setAside: z.array(z.string()),
};

const setupEvents = [
  event('CalendarSet', { reckoning: reckoningSchema }),
  event('SettingsChanged', { settings: settingsSchema }),
  event('ClimateSet', { climate: climateSchema.nullable() }),
  event('WeatherSet', { weather: weatherSchema.nullable(), thrown: throwSchema.optional() }),
  event('RouteSaved', { route: routeSchema, replaces: nameField.optional() }),
  event('RouteRemoved', { name: nameField }),
  event('TableSaved', { table: tableSchema, replaces: nameField.optional() }),
  event('TableRemoved', { name: nameField }),
  event('MapSaved', { map: mapSchema }),
  event('MapRemoved', { hash: z.string(), name: nameField }),
  event('LineupSet', { lineup: lineupSchema, next: z.boolean().optional() }),
  event('LineupUsed', { phase: z.string() }),
  event('PlaceMapped', { name: nameField, lore: textField.nullable() }),
  /** With a `goal`, a prepared event has cut them short, and the rest are still to pass. */
  event('DaysPassed', {
    days: z.int(),
    until: dayField,
    rested: z.boolean(),
    goal: dayField.optional(),
  }),
] as const;

const tableSideEvents = [
  event('SessionStarted', { number: z.int(), title: nameField.optional() }),
  event('SessionEnded', { number: z.int() }),
  event('SessionTitled', { number: z.int(), title: nameField.optional() }),
  event('NoteWritten', {
    note: z.int(),
    day: dayField,
    ...writingSchema.shape,
    /** The game session that it is an account of, if it was brought in from old notes. */
    session: z.int().optional(),
    secret: z.boolean(),
    /** The key of the encounter that it tells of. */
    about: keyField.optional(),
    /** Set when a replay has taken away the moment at which it was written. */
    adrift: z.boolean().optional(),
    /** Whose diary line it is. */
    by: byField,
  }),
  event('NoteRevised', { note: z.int(), ...writingSchema.shape, secret: z.boolean() }),
  event('NoteStruck', { note: z.int() }),
  event('Corrected', {
    why: correctionSchema,
    reason: textField.optional(),
    tie: keyField.optional(),
  }),
  event('Overruled', { what: z.enum(['fed', 'animals']), reason: textField.optional() }),
  event('ContestSettled', verdictShape),
] as const;

const journeyEvents = [
  event('JourneyStarted', {
    number: z.int(),
    name: nameField,
    rules: z.string(),
    legs: legsSchema,
    settings: settingsSchema,
    rulebook: rulebookSchema.optional(),
    date: dayField,
    exploring: z
      .object({ grid: z.int(), hex: hexSchema, believed: hexSchema, heading: headingField })
      .optional(),
  }),
  event('LegsChanged', { legs: legsSchema }),
  event('RoleDcSet', { role: nameField, dc: dcField.nullable() }),
  event('JourneyHalted', { reason: textField.optional() }),
  event('JourneyResumed', {}),
  event('JourneyEnded', {
    how: z.enum(['arrived', 'explored', 'abandoned', 'perished']),
    reason: textField.optional(),
    freeFrom: dayField,
    /** Of the DM's own supplies, the outfitting included. */
    spent: z.array(z.object({ name: nameField, amount: z.number() })).optional(),
  }),
  event('DayBegan', { day: z.int(), date: dayField }),
  /** `left` is in the rule set's own unit: miles or days. */
  event('DayEnded', { left: z.number() }),
  event('StepReached', { step: z.string() }),
  event('GuideNamed', { who: idField }),
  event('RollsExcused', { keys: z.array(keyField) }),
  event('RollChanged', { key: keyField, changes: changesSchema }),
  /** An `aside` was called for in the middle of a step, and is no part of it. */
  event('Rolled', { roll: rollSchema, aside: z.boolean().optional() }),
  event('Rerolled', { thrown: throwSchema }),
  event('EncounterBegan', {
    key: keyField,
    when: z.enum(['day', 'night']),
    cause: z.string(),
    table: nameField.nullable(),
    /** Its number among those that the DM has called for, and what was typed in place of a draw. */
    called: z.int().optional(),
    typed: z.object({ told: writingSchema, secrets: writingSchema }).optional(),
  }),
  event('Surprised', { who: z.array(idField) }),
  event('EncounterDrawn', {
    table: nameField,
    ...drawSchema.shape,
    picked: z.boolean(),
    thrown: throwSchema,
  }),
  event('EncounterEnded', { key: keyField, wavedOff: z.boolean(), reason: textField.optional() }),
] as const;

/** The events that every rule set shares. */
export const coreEvents = [
  ...partyEvents,
  ...storeEvents,
  ...rulebookEvents,
  ...setupEvents,
  ...worldEvents,
  ...prepEvents,
  ...seatEvents,
  ...gridEvents,
  ...exploreEvents,
  ...tableSideEvents,
  ...journeyEvents,
];

export type JourneyEvent = z.infer<(typeof journeyEvents)[number]>;
export type CoreEvent = z.infer<(typeof coreEvents)[number]>;
