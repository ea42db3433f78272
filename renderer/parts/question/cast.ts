import { listed, signed } from '../../../src/base/phrases';
import { characterOf, type Party } from '../../../src/model/party/character';
import { bestSkill, bonusOf, type Skill } from '../../../src/model/party/sheet';

/** Characters as the options of a select, each with their best bonus among `skills`. */
export function castOptions(
  party: Party,
  cast: readonly string[],
  skills: readonly Skill[] = [],
): { value: string; label: string }[] {
  return cast.map((id) => {
    const who = characterOf(party, id);
    const bonus = skills.length > 0 ? ` (${signed(bonusOf(who, bestSkill(who, skills)))})` : '';
    return { value: id, label: who.name + bonus };
  });
}

/** "Cor rolls, Dun helps": a group of two or more, with its roller first. */
export function groupText(group: Party): string {
  const [roller, ...helpers] = group.map(({ name }) => name);
  return `${roller} rolls, ${listed(helpers)} ${helpers.length === 1 ? 'helps' : 'help'}`;
}
