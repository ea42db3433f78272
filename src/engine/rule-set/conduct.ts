import { adventurers } from '../../model/party/character';
import type { Seating } from '../../model/party/lineup';
import type { Skill } from '../../model/party/sheet';
import type { RulePart } from '../../model/rulebook/rulebook';
import type { JourneyState } from '../state/state';
import type { AnyChoice } from '../steps/step';

/** Something that the forecast has to assume, and the DM may change. */
export interface Lever {
  id: string;
  label: string;
  /** The first is the default. */
  options: { value: string; label: string }[];
  /** Whether its options are worth seeing side by side. */
  compare?: true;
}

export type Levers = Record<string, string>;

/** A time at which each character holds one role. */
export interface Phase<Progress = unknown> {
  id: string;
  title: string;
  /** A `single` role has at most one holder. One with a `part` goes when that is switched off. */
  roles: Record<string, { name: string; skills: readonly Skill[]; single?: true; part?: RulePart }>;
  /** Ways to fill the roles that are worth trying: the seats for the ablest, and what the others do. */
  arrangements: { seats: string[]; others: string }[];
  /** The roles that the party would take if it were asked now. */
  seating(state: JourneyState<Progress>): Seating;
  /** Roles that can no longer change. */
  fixed?(state: JourneyState<Progress>): Seating;
}

/** How a party is assumed to behave under a rule set, when nobody is there to choose. */
export interface Conduct<Progress = unknown, Choice extends AnyChoice = AnyChoice> {
  levers(state: JourneyState<Progress>): Lever[];
  phases: Phase<Progress>[];
  /** Leaving it undefined takes the suggested answer. */
  answer(
    state: JourneyState<Progress>,
    choice: Choice,
    levers: Levers,
  ): Choice['suggested'] | undefined;
  /** Whether the day that is ending was short of food. */
  shortOfFood(state: JourneyState<Progress>): boolean;
}

export const REST_LEVER: Lever = {
  id: 'rest',
  label: 'Rest for a day',
  options: [
    { value: 'never', label: 'Never' },
    ...[4, 3, 2, 1].map((level) => ({
      value: String(level),
      label: `At exhaustion ${level}`,
    })),
  ],
};

export function wantsRest({ party }: JourneyState, { rest }: Levers): boolean {
  return (
    rest !== 'never' && adventurers(party).some(({ exhaustion }) => exhaustion >= Number(rest))
  );
}
