import { refuse } from '../../base/refusal';
import { ableOf, characterOf, type Character } from '../../model/party/character';
import type { Held, HouseRole } from '../../model/rulebook/house-role';
import type { Play } from '../state/play';
import type { State } from '../state/state';

export function holdersOf({ party, held }: State, role: HouseRole): Character[] {
  return ableOf(party, held?.[role.id] ?? []);
}

export function holdRoles(play: Play, held: Held): void {
  const { journey, rulebooks = [], party } = play.state;
  const roles = [journey?.rulebook, journey?.announced?.rulebook, ...rulebooks].flatMap(
    (book) => book?.roles ?? [],
  );
  const names: Record<string, string> = {};
  for (const [id, who] of Object.entries(held)) {
    const role = roles.find((each) => each.id === id) ?? refuse('There is no such role.', 'held');
    for (const each of who) characterOf(party, each, `held.${id}`);
    if (new Set(who).size < who.length) refuse('Name each character once.', `held.${id}`);
    names[id] = role.name;
  }
  play.emit({ type: 'RolesHeld', held, names });
}
