import type { Check } from '../dice/outcome';
import { refuse } from '../refusal';
import { daily } from './daily/rules';
import { long } from './long/rules';
import type { RuleSet } from './rule-set';

export const RULE_SETS = { daily, long };

type RulesId = keyof typeof RULE_SETS;
export type AllRules = NonNullable<(typeof RULE_SETS)[RulesId]['types']>;

// A journey's `rules` says whose progress and events it holds, which the types cannot follow.
const byId = new Map(Object.entries(RULE_SETS) as [string, unknown][] as [string, RuleSet][]);

export const ALL_RULES = [...byId.values()];

export function ruleSet(id: string): RuleSet {
  return byId.get(id) ?? refuse(`There are no rules called “${id}”.`, 'rules');
}

export const CHECKS: ReadonlyMap<string, Check> = new Map(
  ALL_RULES.flatMap(({ checks }) => checks.map((check) => [check.id, check])),
);
