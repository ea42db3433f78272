import type { Check } from '../../model/dice/outcome';
import type { CoreEvent } from '../state/core-events';
import type { JourneyState } from '../state/state';
import type { Said, Pen } from './pen';

export type Audience = 'players' | 'dm';

/**
 * How a rule set's days go into a journal. Only `fact` sees the log, and it keeps no more than the
 * audience may know; the rest write from those facts alone.
 */
export interface Diary<Progress = unknown, Event = unknown, Fact = unknown> {
  /** The checks whose dice the players may see. Any other would give away a secret. */
  openChecks: readonly Check[];
  /** The name of the leg that the party is on. */
  place(state: JourneyState<Progress>): string;
  /** `state` is as it stood before the event. */
  fact(event: Event | CoreEvent, state: JourneyState<Progress>, audience: Audience): Fact | null;
  /** `day` is every fact under this heading, so that the first of a kind can speak for them all. */
  tell(fact: Fact, pen: Pen, day: readonly Fact[]): Said;
  /** How an encounter is brought in. `what` is its key, less the journey and the day. */
  meeting(what: string, pen: Pen): string;
  /** Days in a row of one sort are told together, if there are at least `fewest`. Null stands alone. */
  sort(day: readonly Fact[]): string | null;
  fewest: number;
}

/** The facts of one kind. */
export function ofKind<Fact extends { kind: string }, Kind extends Fact['kind']>(
  facts: readonly Fact[],
  kind: Kind,
): Extract<Fact, { kind: Kind }>[] {
  return facts.filter((fact): fact is Extract<Fact, { kind: Kind }> => fact.kind === kind);
}
