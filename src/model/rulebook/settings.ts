import { z } from 'zod';
import { EDITIONS } from '../party/exhaustion';

export const settingsSchema = z.object({
  edition: z.enum(EDITIONS).default('2014'),
  stackAdvantage: z.boolean().default(true),
  dailySave: z.boolean().default(true),
  roadRestRecovers: z.boolean().default(true),
  roundChecksUp: z.boolean().default(false),
  naturalOneAlwaysFails: z.boolean().default(true),
  /** Whether water is counted. Left out, it is not. */
  water: z.boolean().optional(),
});

export type Settings = z.infer<typeof settingsSchema>;

export const DEFAULT_SETTINGS: Settings = settingsSchema.parse({});
