import { z } from 'zod';
import { checked, requireNamed } from '../../base/fields';
import { refuse } from '../../base/refusal';
import { ableOf, idsOf, type Character } from '../../model/party/character';
import type { Held } from '../../model/rulebook/house-role';
import type { PlayedDayOf } from '../state/played-day';
import type { JourneyState } from '../state/state';
import type { AnyChoice } from '../steps/step';

/** A scenario's choices, as answers. It knows the file's format and no rule. */
export interface Script<Choice extends AnyChoice = AnyChoice, Event = { type: string }> {
  /** Whether the file has run out of days. */
  over(state: JourneyState): boolean;
  /** Leaving it undefined takes the suggested answer. */
  answer(state: JourneyState, choice: Choice): Choice['suggested'] | undefined;
  report(day: PlayedDayOf<Event>): object;
}

/** A file's `days`. Each keeps whatever it does not change of the one before, and the last repeats. */
export function scriptedDays<Day>(
  file: unknown,
  daySchema: z.ZodType<Day>,
): Pick<Script, 'over'> & { today(state: JourneyState): Day } {
  let before = {};
  const days = checked(z.object({ days: z.array(z.looseObject({})) }), file).days.map((day) =>
    checked(daySchema, (before = { ...before, ...day })),
  );
  return {
    over: ({ journey }) => journey.day > days.length,
    today: ({ journey }) =>
      days[journey.day - 1] ?? days.at(-1) ?? refuse('The scenario has no days.'),
  };
}

/** An object keyed by name, as its entries. `z.record` would drop somebody called `__proto__`. */
export function byName<T extends z.ZodType>(value: T): z.ZodType<[string, z.output<T>][]> {
  return z.preprocess(
    (given) => (z.util.isObject(given) ? Object.entries(given) : null),
    z.array(z.tuple([z.string(), value]), 'Give an object whose keys are names.'),
  ) as z.ZodType<[string, z.output<T>][]>;
}

/** A day's or a leg's `held`: by a house role's name, the names of those who hold it. */
export const heldField = byName(z.array(z.string())).optional();

/** The holders of every role in the journey's rulebook. A role that is not written has none. */
export function heldAs(state: JourneyState, written: z.infer<typeof heldField> = []): Held {
  const roles = state.journey.rulebook?.roles ?? [];
  const held: Held = Object.fromEntries(roles.map(({ id }) => [id, []]));
  for (const [role, names] of written)
    held[requireNamed(roles, role, 'role').id] = [...new Set(names)].map((name) =>
      idOf(state, name),
    );
  return held;
}

export function idOf({ party }: Pick<JourneyState, 'party'>, name: string): string {
  return (
    party.find((each) => each.name === name)?.id ?? refuse(`Nobody in the party is called ${name}.`)
  );
}

/** The ids of those named who are still alive. */
export function living(state: JourneyState, names: readonly (string | null)[]): string[] {
  const ids = names.map((name) => (name === null ? null : idOf(state, name)));
  return idsOf(ableOf(state.party, ids));
}

/** The part of a day's report that the rule sets share, with `of` giving each character's part. */
export function dayReport(day: PlayedDayOf, of: (character: Character) => object): object {
  const { left, rations, water, encounters, party } = day;
  const surprised = party.filter(({ id }) => day.surprised.includes(id)).map(({ name }) => name);
  return {
    left,
    rations,
    ...(water !== undefined && { water }),
    encounters,
    surprised,
    party: Object.fromEntries(party.map((each) => [each.name, of(each)])),
  };
}
