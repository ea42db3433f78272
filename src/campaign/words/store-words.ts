import type { Of } from '../../base/message';
import { counted, listed, signed } from '../../base/phrases';
import type { CoreEvent } from '../../engine/state/core-events';
import type { JourneyState } from '../../engine/state/state';
import { characterOf, type Names } from '../../model/party/character';
import type { StoreEvent } from '../../model/party/events';
import { COUNTRY_PHRASES } from '../../model/route/country';
import { causeWords } from './toll-words';

export function storeWords(event: StoreEvent, name: Names): string {
  switch (event.type) {
    case 'FollowersSet': {
      const { joined, left } = event;
      const changes = [
        joined.length > 0 && `The party takes on ${listed(joined)}.`,
        left.length > 0 && `The party goes on without ${listed(left)}.`,
      ];
      return changes.filter(Boolean).join(' ') || 'The followers are updated.';
    }
    case 'WaterCapacitySet':
      return `The party can carry ${counted(event.gallons, 'gallon')} of water.`;
    case 'SupplySaved':
      return `The party keeps count of “${event.supply.name}”.`;
    case 'SupplyRemoved':
      return `“${event.name}” is no longer counted.`;
    case 'PoolChanged':
      return `${event.name} ${signed(event.by)}${causeWords(event)}, now ${event.to}.`;
    case 'WentShort':
      return `No ${event.pool === 'water' ? 'water' : 'food'} for ${listed([...event.who.map(name), ...event.followers])}.`;
    case 'SupplyRanOut':
      return `The party is out of ${event.name}.`;
    case 'HeatCalled':
      return 'A hot day: everybody needs twice the water.';
  }
}

/** "Wren knows the forest (Natural Explorer): no roll." */
export function traitWorkedWords(event: Of<CoreEvent, 'TraitWorked'>, name: Names): string {
  const land = event.country && COUNTRY_PHRASES[event.country];
  const deeds: Record<typeof event.kind, [deed: string, effect?: string]> = {
    neverLost: [`knows ${land ?? 'the way'}`, 'no roll'],
    sureFooted: [`finds good footing${land ? ` in ${land}` : ''}`, 'the terrain counts for less'],
    doubleForage: ['knows where to look', 'twice the haul'],
    feeds: ['provides food'],
    waters: ['provides water'],
    purifies: ['makes the foraged food safe'],
    shelter: ['shelters the camp', 'no watch rolls, and the rest holds'],
    shortSleep: ['needs little sleep', 'two shifts, and still a rest'],
    neverSurprised: ['is not surprised'],
    needsNoFood: ['needs no food', 'no harm done'],
  };
  const [deed, effect] = deeds[event.kind];
  return `${name(event.who)} ${deed} (${event.name})${effect ? `: ${effect}` : ''}.`;
}

export function traitSwitchedWords(event: Of<CoreEvent, 'TraitSwitched'>, name: Names): string {
  const how = event.on ? 'on' : event.day === undefined ? 'off' : 'off for the day';
  return `${name(event.who)}’s ${event.name} is switched ${how}.`;
}

/** "12 Gold and 6 Torches". */
export function spentWords(spent: readonly { name: string; amount: number }[]): string {
  return listed(spent.map(({ name, amount }) => `${amount} ${name}`));
}

/** What fell short yesterday, for the DM to rule on this morning. */
export function shortageNotices({ journey, party, supplies = [] }: JourneyState): string[] {
  return Object.entries(journey.shortages ?? {}).flatMap(([pool, { day, who, followers }]) => {
    if (day !== journey.day - 1) return [];
    const names = listed([...who.map((id) => characterOf(party, id).name), ...followers]);
    const yours = followers.length > 0 ? ' What comes of it for a follower is your call.' : '';
    if (names) return `${names} had no ${pool === 'water' ? 'water' : 'food'} yesterday.${yours}`;
    const supply = supplies.find(({ id }) => id === pool);
    return supply ? `The party is out of ${supply.name}. What follows is your call.` : [];
  });
}
