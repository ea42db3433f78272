import { without } from '../../base/copy';
import { comingRules } from '../../engine/state/rulebooks';
import type { State } from '../../engine/state/state';
import { freeName } from '../../model/rulebook/rulebook';
import { ruleSet } from '../registry';
import type { CommandInput } from '../vocabulary';

/** The commands that write a role's DC into the rulebook of later journeys, which may be a new one. */
export function rememberDc(state: State, role: string, dc: number | null): CommandInput[] {
  if (!state.journey) return [];
  const { rules } = state.journey;
  const { roles, terms } = ruleSet(rules);
  const key = roles.find(({ id }) => id === role)?.key ?? role;
  const old = comingRules(state, rules).rulebook;
  const book = old ?? { name: freeName('House rules', state.rulebooks ?? []), rules };
  // A role that has no leg's DC to replace has a number instead.
  const [part, name] =
    key in terms.roles ? (['dcs', key] as const) : (['numbers', `${key}Dc`] as const);
  const others = without(book[part] ?? {}, name);
  const rulebook = { ...book, [part]: dc === null ? others : { ...others, [name]: dc } };
  return [
    { type: 'SaveRulebook', rulebook, replaces: old?.name },
    { type: 'ChooseRulebook', rules, name: book.name },
  ];
}
