import { z } from 'zod';
import { nameField, wholeField } from '../../base/fields';
import { LIMITS } from '../../base/limits';
import { countrySchema } from '../route/country';
import { skillSchema } from './skills';

const common = {
  /** Traits of one name are one feature, and are switched together. */
  name: nameField,
  /** The countries in which it works. Left out, it works everywhere. */
  in: z.array(countrySchema).min(1, 'Pick at least one country.').optional(),
  /** A spell has a switch at dawn or dusk, which stays as it was left. */
  spell: z.boolean().optional(),
};

const skills = z.array(skillSchema, 'Pick at least one skill.').min(1, 'Pick at least one skill.');

/** Those that need nothing said but their kind. */
const PLAIN_KINDS = [
  'neverLost',
  'sureFooted',
  'doubleForage',
  'purifies',
  'shelter',
  'shortSleep',
  'neverSurprised',
  'needsNoFood',
] as const;

export const traitSchema = z.discriminatedUnion(
  'kind',
  [
    z.object({
      ...common,
      kind: z.literal('bonus'),
      skills,
      amount: wholeField(-30, 30).refine(Boolean, 'A bonus of 0 changes nothing.'),
    }),
    z.object({ ...common, kind: z.literal('advantage'), skills }),
    z.object({ ...common, kind: z.literal('floor'), skills, face: wholeField(2, 20) }),
    z.object({ ...common, kind: z.literal('die'), skills, sides: wholeField(2, 100) }),
    z.object({ ...common, kind: z.literal('feeds'), mouths: wholeField(1, 999) }),
    z.object({ ...common, kind: z.literal('waters'), gallons: wholeField(1, 999) }),
    z.object({ ...common, kind: z.enum(PLAIN_KINDS) }),
  ],
  'There is no such kind of trait.',
);

export const traitsSchema = z
  .array(traitSchema)
  .max(LIMITS.traits, `A character can have at most ${LIMITS.traits} traits.`);

export type Trait = z.infer<typeof traitSchema>;
export type PlainKind = (typeof PLAIN_KINDS)[number];

/** The kinds that work outside any roll. Each is told by a `TraitWorked` event. */
export const workingKindSchema = z.enum([...PLAIN_KINDS, 'feeds', 'waters']);
