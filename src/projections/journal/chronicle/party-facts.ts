import type { Of } from '../../../base/message';
import type { Event } from '../../../campaign/vocabulary';
import type { State } from '../../../engine/state/state';

type Worked = Of<Event, 'TraitWorked'>;

/** What a journal tells of traits, followers and stores. */
export type PartyFact =
  | { kind: 'trait'; trait: Omit<Worked, 'type'> }
  | { kind: 'followers'; joined: string[]; left: string[] }
  | { kind: 'short'; pool: 'rations' | 'water'; characters: string[]; followers: string[] }
  | { kind: 'out-of'; name: string }
  | { kind: 'refilled' }
  | { kind: 'heat' };

/** These work as an encounter begins, so they are as secret as it is. */
export function awaitsEncounter({ kind }: Pick<Worked, 'kind'>): boolean {
  return kind === 'shelter' || kind === 'neverSurprised';
}

/** Events that come every day are told once on each leg, and known by this key. */
export function routineKey(event: Event): string | undefined {
  if (event.type === 'PoolChanged' && event.cause === 'refill') return 'refill';
  if (event.type !== 'TraitWorked' || awaitsEncounter(event) || event.kind === 'purifies')
    return undefined;
  return JSON.stringify([event.who, event.name, event.kind, event.country]);
}

export function partyFact(event: Event, { journeys }: State): PartyFact | null {
  switch (event.type) {
    case 'TraitWorked':
      return { kind: 'trait', trait: event };
    case 'FollowersSet': {
      const { joined, left } = event;
      return journeys > 0 && joined.length + left.length > 0
        ? { kind: 'followers', joined, left }
        : null;
    }
    case 'WentShort':
      return { kind: 'short', pool: event.pool, characters: event.who, followers: event.followers };
    case 'SupplyRanOut':
      return { kind: 'out-of', name: event.name };
    case 'PoolChanged':
      return event.cause === 'refill' ? { kind: 'refilled' } : null;
    case 'HeatCalled':
      return { kind: 'heat' };
    default:
      return null;
  }
}
