import type { Of } from '../../base/message';
import { counted, listed } from '../../base/phrases';
import type { Names } from '../../model/party/character';
import { toTenths } from '../../model/route/leg';
import type { CoreTravelEvent } from './state/messages';

function planWords({ orders, going }: Of<CoreTravelEvent, 'MarchPlanned'>, name: Names): string {
  const { pace, extraHours, navigator, lookouts, foragers } = orders;
  const lowered = going === pace ? '' : ', the fastest that the country allows';
  const hours = extraHours > 0 ? `, and ${counted(extraHours, 'extra hour')}` : '';
  const role = (title: string, ids: readonly string[]): string =>
    ids.length > 0 ? ` ${title}${ids.length > 1 ? 's' : ''}: ${listed(ids.map(name))}.` : '';
  return [
    going === 'halt' ? 'The party stays put.' : `A ${going} pace${lowered}${hours}.`,
    role('Navigator', navigator ? [navigator] : []),
    role('Look-out', lookouts),
    role('Forager', foragers),
  ].join('');
}

export function words(event: CoreTravelEvent, name: Names): string | null {
  switch (event.type) {
    case 'MarchPlanned':
      return planWords(event, name);
    case 'NavigatorReplaced':
      return `${name(event.who)} takes over as Navigator.`;
    case 'WayMissed':
      return `${counted(event.miles, 'mile')} lost in finding the way.`;
    case 'MilesCovered': {
      const miles = counted(toTenths(event.miles), 'mile');
      return event.hour > 0 ? `Extra hour ${event.hour}: ${miles} more.` : `${miles} made.`;
    }
    case 'HaulFound':
      return `${name(event.who)} brings back ${counted(event.rations, 'ration')}.`;
    case 'RationsShared': {
      const hungry = Object.entries(event.hungry).map(([id, days]) =>
        days > 1 ? `${name(id)} (${days} days)` : name(id),
      );
      return hungry.length > 0 ? `No food for ${listed(hungry)}.` : 'Everybody eats.';
    }
    case 'RestLost':
      return 'The encounter costs the party its rest.';
    case 'PartyRested':
      return `A long rest for ${listed(event.who.map(name))}.`;
    case 'MorningCame':
    case 'MarchEnded':
    case 'ForagersReturned':
    case 'NightDisturbed':
      return null;
  }
}
