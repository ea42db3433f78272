import { z } from 'zod';
import { heldField } from '../engine/rule-set/script';
import { headingField } from '../model/hex/hex';
import { sheetSchema } from '../model/party/sheet';
import { followersSchema } from '../model/party/stores';
import { legsSchema } from '../model/route/leg';
import { settingsSchema } from '../model/rulebook/settings';
import { scenarioGridSchema } from './grid';

const faces = z.array(z.int()).min(1);

/** What every scenario has. Each rule set's script reads its own fields from the same file. */
export const scenarioSchema = z.object({
  title: z.string().default('Scenario'),
  rules: z.string('A scenario names its `rules`.'),
  settings: settingsSchema.prefault({}),
  /** A rulebook, as its file has it. */
  house: z.unknown().optional(),
  days: z.array(z.object({ held: heldField, heading: headingField.optional() })).optional(),
  start: z.string('A scenario needs a `start` date.'),
  rations: z.int().nonnegative().default(0),
  animals: z.boolean().default(false),
  water: z.int().nonnegative().optional(),
  waterCapacity: z.int().nonnegative().optional(),
  followers: followersSchema.optional(),
  party: z.array(
    sheetSchema.extend({
      hp: z.int().optional(),
      hitDice: z.int().optional(),
      exhaustion: z.int().optional(),
    }),
  ),
  /** One or the other. */
  legs: legsSchema.optional(),
  grid: scenarioGridSchema.optional(),
  dice: z.record(z.string(), faces).default({}),
  d20: z.int().default(10),
  contest: z.object({ key: z.string(), dice: faces }).optional(),
});

export type Scenario = z.infer<typeof scenarioSchema>;
