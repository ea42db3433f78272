import { findNamed } from '../../base/fields';
import { listed } from '../../base/phrases';
import { refuse } from '../../base/refusal';
import type { HouseRole } from '../../model/rulebook/house-role';
import type { Rulebook } from '../../model/rulebook/rulebook';
import type { RuleTerms } from './terms';

/** Refuses a rulebook that its rule set has no place for, naming the field. */
export function vetRulebook(rulebook: Rulebook, terms: RuleTerms): void {
  const { numbers = {}, skills = {}, dcs = {}, off = [], roles = [] } = rulebook;
  for (const [name, value] of Object.entries(numbers)) {
    const { least, most } = known(terms.numbers, name, 'number', `numbers.${name}`);
    if (value < least || value > most)
      refuse(`Enter a whole number from ${least} to ${most}.`, `numbers.${name}`);
  }

  const skilled = Object.entries(terms.roles).filter(([, role]) => role.skills.length > 0);
  for (const role of Object.keys(skills))
    known(Object.fromEntries(skilled), role, 'role', `skills.${role}`);
  for (const role of Object.keys(dcs)) known(terms.roles, role, 'role', `dcs.${role}`);
  const parts = terms.passages.flatMap(({ part }) => (part ? [[part.id, part]] : []));
  off.forEach((part, index) => known(Object.fromEntries(parts), part, 'part', `off.${index}`));

  roles.forEach((role, index) => {
    const earlier = roles.slice(0, index);
    if (findNamed(earlier, role.name))
      refuse(`There is already a role called ${role.name}.`, `roles.${index}.name`);
    if (earlier.some(({ id }) => id === role.id))
      refuse('Another role has this id.', `roles.${index}.id`);
    vetRole(role, terms, `roles.${index}`);
  });
}

function vetRole({ when, outcomes }: HouseRole, terms: RuleTerms, field: string): void {
  const { moves } = known(terms.moments, when, 'moment', `${field}.when`);
  outcomes.forEach(({ effects = [] }, outcome) =>
    effects.forEach((effect, index) => {
      for (const unit of ['miles', 'days'] as const) {
        if (effect[unit] === undefined || unit === moves) continue;
        refuse(
          `A role that is rolled at this time cannot change the ${unit}.`,
          `${field}.outcomes.${outcome}.effects.${index}.${unit}`,
        );
      }
    }),
  );
}

function known<T>(all: Record<string, T>, name: string, kind: string, field: string): T {
  if (Object.hasOwn(all, name)) return all[name] as T;
  return refuse(
    `These rules have no ${kind} called “${name}”. They have ${listed(Object.keys(all))}.`,
    field,
  );
}
