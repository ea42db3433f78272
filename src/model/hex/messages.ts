import { z } from 'zod';
import { nameField, textField } from '../../base/fields';
import { LIMITS } from '../../base/limits';
import { among, command, dayField, event, keyField } from '../../base/message';
import { brushSchema, frameSchema, keyedSchema } from './grid';
import { headingField, hexSchema } from './hex';
import { runsSchema } from './layer';

const grid = z.int();
const entries = z
  .array(z.object({ hex: hexSchema, keyed: keyedSchema }))
  .max(LIMITS.keyedHexes, `A key can have at most ${LIMITS.keyedHexes} hexes.`);

/** Making a grid and filling it in. */
export const gridCommands = [
  /** Without an `id` it is a new one, with the usual brushes unless `brushes` are given. */
  command('SaveGrid', {
    id: grid.optional(),
    frame: frameSchema,
    brushes: z.array(brushSchema).min(1).max(LIMITS.brushes).optional(),
  }),
  command('RemoveGrid', { grid }),
  command('SaveBrush', { grid, id: z.int().optional(), brush: brushSchema }),
  command('RemoveBrush', { grid, id: z.int() }),
  command('PaintHexes', { grid, brush: z.int(), runs: runsSchema }),
  command('RevealHexes', { grid, shown: z.boolean(), runs: runsSchema }),
  /** Each entry takes the place of that hex's. An empty one removes it. */
  command('KeyHexes', { grid, entries }),
] as const;

export const gridEvents = [
  event('GridSaved', { id: grid, frame: frameSchema, brushes: z.array(brushSchema).optional() }),
  event('GridRemoved', { grid, name: nameField }),
  event('BrushSaved', { grid, id: z.int(), brush: brushSchema }),
  event('BrushRemoved', { grid, id: z.int(), name: nameField }),
  event('HexesPainted', { grid, brush: z.int(), name: nameField, runs: runsSchema }),
  event('HexesRevealed', { grid, shown: z.boolean(), runs: runsSchema }),
  event('HexesKeyed', { grid, entries }),
] as const;

export const exploreCommands = [
  /** Without a `hex`, it sets out from where the party is. `keep` is as for `StartJourney`. */
  command('StartExploration', {
    name: nameField,
    rules: z.string(),
    grid,
    hex: hexSchema.optional(),
    keep: z.object({ number: z.int(), date: dayField }).optional(),
  }),
  /** A heading, or a far hex to make for. It holds until another is set. */
  command('SetCourse', { heading: headingField.optional(), goal: hexSchema.optional() }),
  /** The DM's ruling. With `told`, the party knows where it is afterwards. */
  command('MoveParty', {
    hex: hexSchema.optional(),
    into: z.number('Enter a number of miles.').optional(),
    told: z.boolean(),
  }),
  command('EndExploration', { reason: textField.optional() }),
] as const;

/** A heading's compass name, as the grid lay at the time. */
const way = z.string();

export const pauseSchema = z.object({
  key: keyField,
  /** The hex has something in it, or is the one that was made for, or the next cannot be entered. */
  why: z.enum(['keyed', 'goal', 'barred']),
  /** The places in the hex, and the hex that bars the way. */
  places: z.array(z.int()),
  barrier: hexSchema.optional(),
});

export const exploreEvents = [
  event('CourseSet', { heading: headingField, way, goal: hexSchema.optional() }),
  event('PartyVeered', { by: z.literal([1, -1]) }),
  /** `believed` is where it had thought itself. */
  event('BearingsFound', { hex: hexSchema, believed: hexSchema }),
  event('CountChanged', { into: z.number() }),
  event('HexEntered', {
    hex: hexSchema,
    believed: hexSchema,
    heading: headingField,
    way,
    into: z.number(),
  }),
  event('PartyMoved', { hex: hexSchema, into: z.number() }),
  event('PartyPaused', pauseSchema.shape),
  event('HexSearched', {}),
  event('PlaceFound', { page: z.int() }),
  /** With `halt`, the party goes no further today. */
  event('PauseEnded', { halt: z.boolean() }),
  /** Miles that were counted as covered, and then could not be walked or were not wanted. */
  event('MilesForgone', { miles: z.number() }),
  event('HexMapped', { hex: hexSchema, lore: textField.nullable() }),
  /** The exploration ends at this place. */
  event('PartySettled', { page: z.int() }),
] as const;

export type GridCommand = z.infer<(typeof gridCommands)[number]>;
export type GridEvent = z.infer<(typeof gridEvents)[number]>;
export type ExploreCommand = z.infer<(typeof exploreCommands)[number]>;
export type ExploreEvent = z.infer<(typeof exploreEvents)[number]>;

export const isGridCommand = among<GridCommand>(gridCommands);
export const isGridEvent = among<GridEvent>(gridEvents);
export const isExploreCommand = among<ExploreCommand>(exploreCommands);
export const isExploreEvent = among<ExploreEvent>(exploreEvents);
