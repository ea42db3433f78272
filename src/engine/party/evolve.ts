import { copyOf } from '../../base/copy';
import { nameKey } from '../../base/fields';
import { characterOf } from '../../model/party/character';
import type { PartyEvent } from '../../model/party/events';
import type { State } from '../state/state';

export function evolveParty(state: State, event: PartyEvent): void {
  switch (event.type) {
    case 'CharacterJoined':
      state.party = [...state.party, copyOf(event.character)];
      return;
    case 'CharacterRevised': {
      const character = characterOf(state.party, event.who);
      delete character.abilities;
      delete character.traits;
      delete character.holdsRoles;
      delete character.wage;
      Object.assign(character, copyOf(event.sheet));
      return;
    }
    case 'PresenceChanged':
      characterOf(state.party, event.who).presence = event.presence;
      return;
    case 'CharacterRemoved':
      Object.assign(characterOf(state.party, event.who), { presence: 'left', removed: true });
      return;
    case 'DiceChosen':
      for (const dice of ['real', 'app'] as const)
        for (const id of event[dice]) characterOf(state.party, id).dice = dice;
      return;
    case 'PartyOrdered':
      state.party = event.order.map((id) => characterOf(state.party, id));
      return;
    case 'ExhaustionChanged':
      characterOf(state.party, event.who).exhaustion = event.to;
      return;
    case 'HpChanged':
      characterOf(state.party, event.who).hp = event.to;
      return;
    case 'HitDiceChanged':
      characterOf(state.party, event.who).hitDice = event.to;
      return;
    case 'FortitudeDcChanged':
      characterOf(state.party, event.who).fortitudeDc = event.to;
      return;
    case 'SleepMissed':
      characterOf(state.party, event.who).sleepless = { nights: event.nights, last: state.today };
      return;
    case 'CharacterDied':
    case 'CharacterRevived':
      characterOf(state.party, event.who).dead = event.type === 'CharacterDied';
      return;
    case 'RationsChanged':
      state.rations = event.to;
      return;
    case 'AnimalsChanged':
      state.animals = event.animals;
      return;
    case 'TraitSwitched': {
      const { name, on, day } = event;
      const character = characterOf(state.party, event.who);
      const others = (character.switchedOff ?? []).filter(
        (off) => nameKey(off.name) !== nameKey(name),
      );
      character.switchedOff = on ? others : [...others, copyOf({ name, day })];
      return;
    }
    case 'TraitWorked':
      return;
  }
}
