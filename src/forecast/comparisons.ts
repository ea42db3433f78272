import type { Trip } from '../campaign/state';
import type { Case } from './forecast';
import { ruleSet } from '../rules/registry';

export interface Comparison {
  label: string;
  columns: { label: string; of: Case }[];
}

/** The same trip with one thing changed: each lever worth comparing, and each saved route. */
export function comparisonsOf(planned: Case, trip: Trip): Comparison[] {
  const levers = ruleSet(trip.journey.rules).conduct.levers(trip);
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
  const byRoute = trip.routes.map(({ name, legs }) => ({
    label: `Route: ${name}`,
    columns: [
      { label: 'This route', of: planned },
      { label: name, of: { ...planned, commands: [{ ...start, legs }] } },
    ],
  }));
  return [...byLever, ...byRoute];
}
