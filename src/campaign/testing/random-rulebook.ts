import { SKILL_IDS } from '../../model/party/skills';
import { ruleSet } from '../registry';

/** Any rulebook that its rule set allows, with a leaning towards the limits. */
export function randomRulebook({ roll, chance, pick, some }, rules, name = 'Ours') {
  const { terms } = ruleSet(rules);
  const skills = () => [pick(SKILL_IDS)];
  const each = (of, value) =>
    Object.fromEntries(some(Object.entries(of), 40).map(([key, it]) => [key, value(it)]));
  const skilled = Object.entries(terms.roles).filter(([, role]) => role.skills.length > 0);
  const effect = (moves) =>
    pick([
      { exhaustion: roll(4) - 3, who: pick(['roller', 'party']) },
      { hp: roll(41) - 21, who: pick(['roller', 'party']) },
      { rations: roll(21) - 11 },
      { encounter: true },
      moves ? { [moves]: roll(9) - 5 } : {},
    ]);
  const roles = some(['Minstrel', 'Healer', 'Seer'], 60).map((role, index) => {
    const when = pick(Object.keys(terms.moments));
    const outcomes = [{ margin: roll(6) }, { margin: -roll(6) }, ...some([{}], 80)].map(
      (outcome) => ({
        ...outcome,
        say: 'did something',
        effects: some([1, 2, 3], 40).map(() => effect(terms.moments[when].moves)),
      }),
    );
    return {
      id: `r${index}`,
      name: role,
      when,
      skills: skills(),
      dc: chance(50) ? roll(20) : undefined,
      outcomes,
    };
  });
  return {
    name,
    rules,
    settings: { water: chance(20), edition: pick(['2014', '2024']) },
    numbers: each(terms.numbers, ({ least, most, plain }) =>
      pick([least, most, Math.min(most, plain + roll(3))]),
    ),
    skills: each(Object.fromEntries(skilled), skills),
    dcs: each(terms.roles, () => roll(18)),
    off: some(terms.passages.flatMap(({ part }) => part?.id ?? [])),
    roles,
  };
}

/** Something that the DM does with house rules on the road. It may be refused. */
export function randomRulebookAside(lucky, { journey, party }) {
  const { chance, some } = lucky;
  if (chance(40))
    return {
      type: 'ChangeRulebook',
      rulebook: chance(85) ? randomRulebook(lucky, journey.rules, 'Theirs') : undefined,
    };
  const held = (journey.rulebook?.roles ?? []).map(({ id }) => [
    id,
    some(party, 60).map((who) => who.id),
  ]);
  return { type: 'HoldRoles', held: Object.fromEntries(held) };
}
