import { z } from 'zod';
import { settingsSchema } from '../campaign/settings';
import type { Trip } from '../campaign/state';
import type { Answer, Choice } from '../campaign/vocabulary';
import type { PlayedDay } from '../history/days';
import { ableOf, idsOf } from '../party/character';
import { sheetSchema } from '../party/sheet';
import { refuse } from '../refusal';
import { legsSchema } from '../route/leg';

const faces = z.array(z.int()).min(1);

/** What every scenario has. Each rule set's script reads its own fields from the same file. */
export const scenarioSchema = z.object({
  title: z.string().default('Scenario'),
  rules: z.string('A scenario names its `rules`.'),
  settings: settingsSchema.prefault({}),
  start: z.string('A scenario needs a `start` date.'),
  rations: z.int().nonnegative().default(0),
  animals: z.boolean().default(false),
  party: z.array(
    sheetSchema.extend({
      hp: z.int().optional(),
      hitDice: z.int().optional(),
      exhaustion: z.int().optional(),
    }),
  ),
  legs: legsSchema,
  dice: z.record(z.string(), faces).default({}),
  d20: z.int().default(10),
  contest: z.object({ key: z.string(), dice: faces }).optional(),
});

export type Scenario = z.infer<typeof scenarioSchema>;

/** A scenario's choices, as answers. It knows the file's format and no rule. */
export interface Script {
  /** Whether the file has run out of days. */
  over(trip: Trip): boolean;
  /** Leaving it undefined takes the suggested answer. */
  answer(trip: Trip, choice: Choice): Answer | undefined;
  report(day: PlayedDay): object;
}

/** An object keyed by name, as its entries. `z.record` would drop somebody called `__proto__`. */
export function byName<T extends z.ZodType>(value: T): z.ZodType<[string, z.output<T>][]> {
  return z.preprocess(
    (given) => (z.util.isObject(given) ? Object.entries(given) : null),
    z.array(z.tuple([z.string(), value]), 'Give an object whose keys are names.'),
  ) as z.ZodType<[string, z.output<T>][]>;
}

export function idOf({ party }: Pick<Trip, 'party'>, name: string): string {
  return (
    party.find((each) => each.name === name)?.id ?? refuse(`Nobody in the party is called ${name}.`)
  );
}

/** The ids of those named who are still alive. */
export function living(trip: Trip, names: readonly (string | null)[]): string[] {
  const ids = names.map((name) => (name === null ? null : idOf(trip, name)));
  return idsOf(ableOf(trip.party, ids));
}

/** The part of a day's report that the rule sets share, with `of` giving each character's part. */
export function dayReport(
  day: PlayedDay,
  of: (character: PlayedDay['party'][number]) => object,
): object {
  const { left, rations, encounters, party } = day;
  const surprised = party.filter(({ id }) => day.surprised.includes(id)).map(({ name }) => name);
  return {
    left,
    rations,
    encounters,
    surprised,
    party: Object.fromEntries(party.map((each) => [each.name, of(each)])),
  };
}
