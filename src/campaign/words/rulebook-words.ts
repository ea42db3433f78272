import { listed, stopped } from '../../base/phrases';
import type { Names } from '../../model/party/character';
import type { RulebookEvent } from '../../model/rulebook/messages';
import { ruleSet } from '../registry';

const called = (name: string | undefined): string => (name ? `“${name}”` : 'the plain rules');

export function rulebookWords(event: RulebookEvent, name: Names): string | null {
  switch (event.type) {
    case 'RulebookSaved':
      return `The rulebook “${event.rulebook.name}” is saved.`;
    case 'RulebookRemoved':
      return `The rulebook “${event.name}” is removed.`;
    case 'RulebookChosen':
      return `${ruleSet(event.rules).title}: new journeys play by ${called(event.name)}.`;
    case 'RulebookAnnounced':
      return `From the next dawn, the journey plays by ${called(event.rulebook?.name)}.`;
    case 'RulebookAdopted':
      return `From this dawn, the journey plays by ${called(event.rulebook?.name)}.`;
    case 'RolesHeld':
      return Object.entries(event.held)
        .map(([id, who]) => `${event.names[id]}: ${listed(who.map(name)) || 'nobody'}.`)
        .join(' ');
    case 'HouseRolePlayed':
      return event.say ? stopped(`${name(event.who)} ${event.say}`) : null;
    case 'FortitudeRuled':
      return null;
  }
}
