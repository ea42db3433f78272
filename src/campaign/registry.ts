import { listed } from '../base/phrases';
import { refuse } from '../base/refusal';
import { VEER_CHECK } from '../engine/explore/veer';
import { HOUSE_CHECK } from '../engine/house/steps';
import type { RuleSet, RuleTypes } from '../engine/rule-set/rule-set';
import type { Check } from '../model/dice/outcome';
import { SKILL_IDS } from '../model/party/skills';
import { core } from '../rules/core/rules';
import { daily } from '../rules/daily/rules';
import { long } from '../rules/long/rules';

export const RULE_SETS = { daily, long, core };

type RulesId = keyof typeof RULE_SETS;
export type AllRules = NonNullable<(typeof RULE_SETS)[RulesId]['types']>;

type AnyRuleSet = RuleSet<Omit<RuleTypes, 'choice'> & Pick<AllRules, 'choice'>>;

// A journey's `rules` says whose progress and events it holds, which the types cannot follow.
const byId = new Map(Object.entries(RULE_SETS) as [string, unknown][] as [string, AnyRuleSet][]);

export const ALL_RULES = [...byId.values()];

export function ruleSet(id: string): AnyRuleSet {
  return (
    byId.get(id) ??
    refuse(`There are no rules called “${id}”. There are ${listed([...byId.keys()])}.`, 'rules')
  );
}

export const CHECKS: ReadonlyMap<string, Check> = new Map(
  [...ALL_RULES.flatMap(({ checks }) => checks), HOUSE_CHECK, VEER_CHECK].map((check) => [
    check.id,
    check,
  ]),
);

/** The bonuses that any rule set can ask for. */
export const ASKED_SKILLS = SKILL_IDS.filter((skill) =>
  ALL_RULES.some(({ skills }) => skills.includes(skill)),
);
