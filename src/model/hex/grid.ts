import { z } from 'zod';
import { copyOf } from '../../base/copy';
import { dcField, nameField, textField } from '../../base/fields';
import { LIMITS } from '../../base/limits';
import { legSchema, type Leg } from '../route/leg';
import { hexName, hexNumber, type Hex } from './hex';
import { valueAt, type Layer } from './layer';

const SIDE = `A grid can have from 1 to ${LIMITS.gridSide} columns, and as many rows.`;
const side = z.int(SIDE).min(1, SIDE).max(LIMITS.gridSide, SIDE);
const MILES = 'A hex can be from 0.5 to 1000 miles across.';

export const frameSchema = z.object({
  name: nameField,
  miles: z.number(MILES).min(0.5, MILES).max(1000, MILES),
  columns: side,
  rows: side,
  flat: z.boolean(),
  shifted: z.enum(['odd', 'even']),
  /** The number of the first column and row. */
  first: z.literal([0, 1]),
  /** Where it lies on a map, in pixels: the centre of hex 0000, and a hex's radius across and down. */
  over: z
    .object({
      map: z.hash('sha256'),
      origin: z.tuple([z.number(), z.number()]),
      radius: z.tuple([z.number().positive(), z.number().positive()]),
    })
    .optional(),
});

/** What a hex has of a leg. Each field that is given replaces the one beneath it. */
export const landSchema = legSchema
  .pick({
    country: true,
    road: true,
    water: true,
    hot: true,
    dayTable: true,
    nightTable: true,
    lore: true,
  })
  .extend({
    dc: dcField.optional(),
    difficult: z.boolean().optional(),
    impassable: z.boolean().optional(),
  });

export const brushSchema = landSchema.extend({
  name: nameField,
  colour: z.string().regex(/^#[\da-f]{6}$/, 'Choose a colour.'),
  dc: dcField,
});

/** The fields that no value can switch off, as `false` does a tick. */
const lackable = z.enum(['country', 'dayTable', 'nightTable', 'lore']);

/** One hex's own entry in the key. `note` is for the DM alone, and `places` are pages. */
export const keyedSchema = landSchema.extend({
  /** What it does not take from its brush. */
  lacks: z.array(lackable).max(lackable.options.length).optional(),
  note: textField.optional(),
  places: z
    .array(z.int())
    .max(LIMITS.placesInHex, `A hex can hold at most ${LIMITS.placesInHex} places.`)
    .optional(),
});

export type GridFrame = z.infer<typeof frameSchema>;
export type Land = z.infer<typeof landSchema>;
export type Brush = z.infer<typeof brushSchema> & { id: number };
export type Keyed = z.infer<typeof keyedSchema>;

/** The hexes that one exploration went through, and at each step the one that the party took it for. */
export interface Trek {
  journey: number;
  trail: Hex[];
  reckoned: Hex[];
  /** The places that it came upon, each at its step of the trail. */
  finds: { page: number; step: number }[];
}

export interface HexGrid extends GridFrame {
  id: number;
  /** The first, whose id is 0, is the default: it lies wherever nothing is painted. */
  brushes: Brush[];
  paint: Layer;
  /** By the hex's number. */
  key: Record<string, Keyed>;
  mapped: Layer;
  /** What the DM has uncovered by hand. */
  revealed: Layer;
  /** The explorations that have ended. */
  treks: Trek[];
}

/** What is written of one hex, in a sheet or a form. `terrain` names a brush. */
export interface KeyEntry {
  hex: Hex;
  terrain?: string;
  places: { name: string; about?: string }[];
  note?: string;
  land: Land & Pick<Keyed, 'lacks'>;
}

/** Only the fields of the land, and of those only the ones that are given. */
export function asLand(from: Land): Land {
  const fields = landSchema.keyof().options;
  return copyOf(Object.fromEntries(fields.map((field) => [field, from[field]])));
}

export function freeBrushId(brushes: readonly Brush[]): number {
  let free = 1;
  while (brushes.some(({ id }) => id === free)) free++;
  return free;
}

export function onGrid({ first, columns, rows }: GridFrame, [column, row]: Hex): boolean {
  return column >= first && row >= first && column < first + columns && row < first + rows;
}

export function brushAt({ brushes, paint }: HexGrid, hex: Hex): Brush {
  const id = valueAt(paint, hex);
  return brushes.find((brush) => brush.id === id) ?? (brushes[0] as Brush);
}

export function keyedAt({ key }: HexGrid, hex: Hex): Keyed | undefined {
  return key[hexNumber(hex)];
}

export function isPassable(grid: HexGrid, hex: Hex): boolean {
  return onGrid(grid, hex) && !(keyedAt(grid, hex)?.impassable ?? brushAt(grid, hex).impassable);
}

/** A hex's brush, with the hex's own differences. */
export function landAt(grid: HexGrid, hex: Hex): Land {
  const keyed = keyedAt(grid, hex);
  const land: Land = { ...brushAt(grid, hex) };
  for (const field of keyed?.lacks ?? []) land[field] = undefined;
  return Object.assign(land, keyed);
}

/** Only what differs from the brush is a hex's own, so that painting it anew still tells. */
export function differences(land: Land, brush: Land): KeyEntry['land'] {
  const lacks = lackable.options.filter((field) => brush[field] && !land[field]);
  const own = landSchema.keyof().options.flatMap((field) => {
    const value = land[field] ?? (brush[field] === true ? false : undefined);
    return value === undefined || value === (brush[field] ?? false) ? [] : [[field, value]];
  });
  return { ...(Object.fromEntries(own) as Land), ...(lacks.length > 0 && { lacks }) };
}

/** A hex as the rules see it. */
export function legOfHex(grid: HexGrid, hex: Hex): Leg {
  const {
    dc = 10,
    difficult = false,
    country,
    road,
    water,
    hot,
    dayTable,
    nightTable,
    lore,
  } = landAt(grid, hex);
  return {
    ...{ name: hexName(hex), miles: grid.miles, factor: 1, speed: 20 },
    ...{ dc, difficult, country, road, water, hot, dayTable, nightTable, lore },
  };
}
