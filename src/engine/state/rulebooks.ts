import { findNamed } from '../../base/fields';
import type { Held } from '../../model/rulebook/house-role';
import { settingsUnder, type Governed, type Rulebook } from '../../model/rulebook/rulebook';
import type { Settings } from '../../model/rulebook/settings';

/** A campaign's house rules. */
export interface HouseState {
  /** These hold wherever a rulebook has none of its own. */
  settings: Settings;
  rulebooks?: Rulebook[];
  /** The names of those that new journeys take: one at most for each rule set, and the latest last. */
  chosen?: string[];
  /** Who holds each of the DM's own roles, from journey to journey. */
  held?: Held;
  fortitude?: { base: number; fall: number };
}

/** A journey's own copy of its rulebook. */
export interface HouseJourney extends Governed {
  /** What it is to play by from the next dawn. */
  announced?: Governed;
  /** The keys of the house roles that were rolled on the latest day with any, and the last of them. */
  house?: { played: string[]; role: string; encounters: number };
}

export const PLAIN_FORTITUDE = { base: 10, fall: 2 };

export function fortitudeOf({ fortitude }: HouseState): typeof PLAIN_FORTITUDE {
  return fortitude ?? PLAIN_FORTITUDE;
}

export function chosenRulebooks({ rulebooks = [], chosen = [] }: HouseState): Rulebook[] {
  return chosen.flatMap((name) => findNamed(rulebooks, name) ?? []);
}

/** What a journey under these rules would play by, if it began now. */
export function comingRules(state: HouseState, rules: string): Governed & { settings: Settings } {
  const rulebook = chosenRulebooks(state).find((each) => each.rules === rules);
  return { rulebook, settings: settingsUnder(state.settings, rulebook) };
}

/** Between journeys, the rulebook that was chosen last holds. */
export function settingsAtHome(state: HouseState): Settings {
  return settingsUnder(state.settings, chosenRulebooks(state).at(-1));
}
