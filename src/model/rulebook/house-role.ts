import { z } from 'zod';
import { dcField, nameField, wholeField } from '../../base/fields';
import { LIMITS } from '../../base/limits';
import { groupField } from '../party/character';
import { SKILL_IDS } from '../party/skills';

/** An object that refuses a field it does not know, by name. */
export function exactObject<Shape extends z.ZodRawShape>(
  shape: Shape,
): z.ZodObject<Shape, z.core.$strict> {
  return z.strictObject(shape, {
    error: (issue) =>
      issue.code === 'unrecognized_keys'
        ? `There is no field called “${issue.keys[0]?.slice(0, LIMITS.nameLength)}”.`
        : 'Give an object, in curly brackets.',
  });
}

export function boundedList<T extends z.ZodType>(item: T, most: number, of: string): z.ZodArray<T> {
  return z.array(item, `Give a list of ${of}.`).max(most, `There can be at most ${most} ${of}.`);
}

function noSuchSkill(typed: string): string {
  const letters = typed.replace(/[\W_]/g, '').toLowerCase();
  const meant = SKILL_IDS.find((skill) => skill.toLowerCase() === letters);
  return `There is no skill called “${typed}”.${meant ? ` Write “${meant}”.` : ''}`;
}

export const skillsField = boundedList(
  z.enum(SKILL_IDS, {
    error: ({ input }) => noSuchSkill(String(input).slice(0, LIMITS.nameLength)),
  }),
  SKILL_IDS.length,
  'skills',
).min(1, 'Choose at least one skill.');

/** The most that one effect can add or take away. */
const EFFECT_LIMITS = { exhaustion: 6, hp: 999, rations: 999, miles: 100, days: 100 };

export type EffectAmount = keyof typeof EFFECT_LIMITS;
export const AMOUNTS = Object.keys(EFFECT_LIMITS) as EffectAmount[];

const amount = (of: EffectAmount): z.ZodOptional<z.ZodInt> =>
  wholeField(-EFFECT_LIMITS[of], EFFECT_LIMITS[of]).optional();

const effectSchema = exactObject({
  exhaustion: amount('exhaustion'),
  hp: amount('hp'),
  who: z.enum(['roller', 'party'], 'Give “roller” or “party”.').optional(),
  rations: amount('rations'),
  encounter: z.boolean('Give true or false.').optional(),
  miles: amount('miles'),
  days: amount('days'),
});

const outcomeSchema = exactObject({
  /** Without one, it takes every roll that the outcomes before it have left. */
  margin: wholeField(-99, 99).optional(),
  /** It follows the roller's name. */
  say: z
    .string('Say what happens.')
    .trim()
    .max(LIMITS.sayLength, `This can have at most ${LIMITS.sayLength} characters.`)
    .optional(),
  effects: boundedList(effectSchema, LIMITS.houseEffects, 'effects').optional(),
});

const roleIdField = z.string().regex(/^r[a-z\d]{1,12}$/, 'An id is an r, then letters or digits.');

export const houseRoleSchema = exactObject({
  /** Keys hold it, so that a new name changes no die. */
  id: roleIdField,
  name: nameField,
  /** One of its rule set's moments. */
  when: z.string('Say when it is rolled.').max(LIMITS.nameLength),
  skills: skillsField,
  /** Without one, it is the leg's. */
  dc: dcField.optional(),
  outcomes: boundedList(outcomeSchema, LIMITS.houseOutcomes, 'outcomes').min(
    1,
    'Give at least one outcome.',
  ),
});

/** By a role's id, who holds it. The first of them rolls. */
export const heldSchema = z.record(roleIdField, groupField);

export type HouseEffect = z.infer<typeof effectSchema>;
export type HouseOutcome = z.infer<typeof outcomeSchema>;
export type HouseRole = z.infer<typeof houseRoleSchema>;
export type Held = z.infer<typeof heldSchema>;

export function outcomeReached<T extends { margin?: number }>(
  outcomes: readonly T[],
  margin: number,
): T | undefined {
  return outcomes.find((each) => each.margin === undefined || margin >= each.margin);
}

/** The rolls that an outcome takes, of those that are left. */
export function marginWords(margin: number | undefined): string {
  if (margin === undefined) return 'Otherwise';
  if (margin === 0) return 'Passed';
  return margin > 0 ? `Passed by ${margin}` : `Failed by no more than ${-margin}`;
}
