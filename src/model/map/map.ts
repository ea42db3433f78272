import { z } from 'zod';
import { nameField } from '../../base/fields';

/** A picture of the campaign's world. The picture itself is the log's image record of this hash. */
export const mapSchema = z.object({
  hash: z.hash('sha256'),
  name: nameField,
  width: z.int().positive(),
  height: z.int().positive(),
  milesPerPixel: z.number().positive().nullable(),
  /** Whether the players may see the picture, which may have anything on it. */
  shown: z.boolean().optional(),
});

export type WorldMap = z.infer<typeof mapSchema>;
