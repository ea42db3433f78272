import { z } from 'zod';
import { nameField, textField } from '../../base/fields';
import { among, command, dayField, event, keyField } from '../../base/message';
import { throwSchema } from '../dice/seeded';
import { drawSchema, rowMarkSchema } from '../tables/draw';
import { writingSchema } from '../world/writing';
import { preparedFormSchema, preparedSchema } from './prepared';

/** The DM's prep: set pieces, places on the road, and encounters that no roll brought. */
export const prepCommands = [
  /** Without an `id` it is a new one. With another pin, one that is over comes again. */
  command('SavePrepared', { id: z.int().optional(), prepared: preparedFormSchema }),
  command('RemovePrepared', { id: z.int() }),
  /** Brings it on now, whatever it is pinned to. */
  command('CallPrepared', { id: z.int() }),
  /** Puts the party at a place that is no stop on its route. */
  command('VisitPlace', { page: z.int() }),
  /** An encounter now, from a `table` or as typed. A replay keeps its `number`, and so its dice. */
  command('CallEncounter', {
    number: z.int().positive().optional(),
    table: nameField.optional(),
    text: textField.trim().optional(),
    secrets: textField.trim().optional(),
  }),
  /** What the players are told of the encounter or prepared event with this key. */
  command('Reword', { key: keyField, text: textField.trim() }),
] as const;

const settled = {
  id: z.int(),
  key: keyField,
  title: nameField,
  /** The first day on which it may come again, if it ever does. */
  again: dayField.optional(),
};

const sceneSchema = z.object({
  key: keyField,
  title: nameField,
  aloud: writingSchema,
  secrets: writingSchema,
  drawn: drawSchema.extend({ table: nameField }).optional(),
});

export const prepEvents = [
  event('PreparedSaved', { prepared: preparedSchema, repinned: z.boolean() }),
  event('PreparedRemoved', { id: z.int(), title: nameField }),
  /** The party has come to where these lay waiting, or the DM has called for them. */
  event('PreparedMet', { ids: z.array(z.int()) }),
  event('PreparedPostponed', { id: z.int(), title: nameField, until: dayField }),
  event('PreparedSkipped', settled),
  event('PreparedRun', { ...settled, ...sceneSchema.shape, thrown: throwSchema.optional() }),
  event('SceneEnded', { key: keyField, title: nameField }),
  /** The rest of the days that were to pass are given up. */
  event('PassingStopped', {}),
  event('PlaceReached', {
    page: z.int(),
    name: nameField,
    /** Which stop of the journey it is, and how far along the route. */
    stop: z.object({ id: z.string(), mile: z.number() }).optional(),
    /** Whether the party stays there until it next sets out. */
    stays: z.boolean(),
    /** The key of the question that offers what it has. */
    offer: keyField.optional(),
  }),
  /** A journey that was only recorded has taken the party from where it was staying. */
  event('PlaceLeft', {}),
  event('OffersTaken', { page: z.int(), name: nameField, nights: z.int() }),
  event('RowsUsed', { rows: z.array(rowMarkSchema) }),
  event('Reworded', { key: keyField, told: writingSchema }),
] as const;

export type PrepCommand = z.infer<(typeof prepCommands)[number]>;
export type PrepEvent = z.infer<(typeof prepEvents)[number]>;
/** A prepared event that is being run. */
export type Scene = z.infer<typeof sceneSchema>;

export const isPrepCommand = among<PrepCommand>(prepCommands);
export const isPrepEvent = among<PrepEvent>(prepEvents);
