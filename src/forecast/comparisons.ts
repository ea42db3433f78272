import type { JourneyState } from '../engine/state/state';
import { leversFor, type Case } from './forecast';

export interface LeverComparison {
  label: string;
  columns: { label: string; of: Case }[];
}

/** The same trip with one thing changed: each lever worth comparing, and each saved route. */
export function comparisonsOf(planned: Case, state: JourneyState): LeverComparison[] {
  const levers = leversFor(state);
  const byLever = levers
    .filter(({ compare }) => compare)
    .map(({ id, label, options }) => ({
      label,
      columns: options.map((option) => ({
        label: option.label,
        of: { ...planned, levers: { ...planned.levers, [id]: option.value } },
      })),
    }));
  const [start] = planned.commands;
  if (start?.type !== 'StartJourney') return byLever;
  const byRoute = state.routes.map(({ name, legs }) => ({
    label: `Route: ${name}`,
    columns: [
      { label: 'This route', of: planned },
      { label: name, of: { ...planned, commands: [{ ...start, legs }] } },
    ],
  }));
  return [...byLever, ...byRoute];
}
