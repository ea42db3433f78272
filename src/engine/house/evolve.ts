import { copyOf, withAt } from '../../base/copy';
import { findNamed, nameKey } from '../../base/fields';
import type { RulebookEvent } from '../../model/rulebook/messages';
import { chosenRulebooks } from '../state/rulebooks';
import type { State } from '../state/state';

export function evolveHouse(state: State, event: RulebookEvent): void {
  const { rulebooks = [], chosen = [], journey } = state;
  switch (event.type) {
    case 'RulebookSaved': {
      const { rulebook, replaces = rulebook.name } = event;
      const old = findNamed(rulebooks, replaces);
      state.rulebooks = withAt(rulebooks, old ? rulebooks.indexOf(old) : -1, copyOf(rulebook));
      state.chosen = chosen.map((name) => (name === old?.name ? rulebook.name : name));
      return;
    }
    case 'RulebookRemoved':
      state.rulebooks = rulebooks.filter(({ name }) => nameKey(name) !== nameKey(event.name));
      state.chosen = chosen.filter((name) => nameKey(name) !== nameKey(event.name));
      return;
    case 'RulebookChosen': {
      const others = chosenRulebooks(state).filter(({ rules }) => rules !== event.rules);
      state.chosen = [...others.map(({ name }) => name), ...(event.name ? [event.name] : [])];
      return;
    }
    case 'RolesHeld':
      state.held = { ...state.held, ...copyOf(event.held) };
      return;
    case 'FortitudeRuled':
      state.fortitude = { base: event.base, fall: event.fall };
      return;
  }
  if (!journey) throw new Error(`${event.type} needs a journey under way.`);
  switch (event.type) {
    case 'RulebookAnnounced':
      journey.announced = copyOf({ rulebook: event.rulebook });
      return;
    case 'RulebookAdopted':
      if (event.rulebook) journey.rulebook = copyOf(event.rulebook);
      else delete journey.rulebook;
      journey.settings = copyOf(event.settings);
      journey.roleDcs = {};
      delete journey.announced;
      return;
    case 'HouseRolePlayed': {
      const { key, role, encounters } = event;
      const today = `${journey.number}/${journey.day}/`;
      const earlier = journey.house?.played.filter((each) => each.startsWith(today)) ?? [];
      journey.house = { played: [...earlier, key], role, encounters };
      return;
    }
  }
}
