import { exhaustionFact, type ExhaustionFact } from '../../../engine/diary/exhaustion-words';
import { believedLeg } from '../../../engine/explore/moving';
import type { CoreEvent } from '../../../engine/state/core-events';
import { eaters, provided } from '../../../engine/stores/serving';
import { legIndexAt } from '../../../model/route/along';
import type { Leg } from '../../../model/route/leg';
import type { CoreTravelEvent, Orders } from '../state/messages';
import type { CoreTravelState } from '../state/progress';
import { legOfTheDay, legUnderfoot } from '../state/route';

export interface DayMarch {
  kind: 'covered';
  miles: number;
  hour: number;
  going: Orders['pace'];
  /** The ground that it lay over, and the leg that it led into. */
  over: Pick<Leg, 'country' | 'road'>[];
  reached: string | null;
}

export type CoreTravelFact =
  | {
      kind: 'plan';
      setOut: boolean;
      going: Orders['pace'];
      heldBack: boolean;
      navigator: string | null;
    }
  | { kind: 'missed'; who: string | null; miles: number }
  | DayMarch
  | { kind: 'haul'; who: string; rations: number }
  /** `last` is how many rations there were, if it took them all, and otherwise 0. */
  | { kind: 'supper'; hungry: Record<string, number>; last: number }
  | { kind: 'rest-lost' }
  | { kind: 'rested' }
  | { kind: 'healed'; who: string }
  | ExhaustionFact;

/** The party knows how far it got and what it ate. The encounter dice are no facts. */
export function fact(
  event: CoreTravelEvent | CoreEvent,
  state: CoreTravelState,
): CoreTravelFact | null {
  const { journey } = state;
  const { orders, today } = journey.progress;
  switch (event.type) {
    case 'MarchPlanned': {
      const { going } = event;
      const heldBack = going !== event.orders.pace;
      return {
        kind: 'plan',
        setOut: journey.day === 1,
        going,
        heldBack,
        navigator: event.orders.navigator,
      };
    }
    case 'WayMissed':
      return { kind: 'missed', who: orders?.navigator ?? null, miles: event.miles };
    case 'MilesCovered': {
      const now = journey.exploring ? 0 : legIndexAt(journey.legs, event.walked);
      const reached = now > legUnderfoot(journey) ? (journey.legs[now]?.name ?? null) : null;
      const { miles, hour } = event;
      const legs = journey.exploring
        ? [believedLeg(state)]
        : journey.legs.slice(legUnderfoot(journey), now + 1);
      const over = legs.map(({ country, road }) => ({ country, road }));
      return { kind: 'covered', miles, hour, going: today.going ?? 'normal', over, reached };
    }
    case 'HaulFound':
      return { kind: 'haul', who: event.who, rations: event.rations };
    case 'RationsShared': {
      const on = legOfTheDay(journey);
      const needed = eaters(state, on).length - provided(state, 'rations', on);
      const last = !orders?.fed && needed >= state.rations ? state.rations : 0;
      return { kind: 'supper', hungry: event.hungry, last };
    }
    case 'RestLost':
      return { kind: 'rest-lost' };
    case 'PartyRested':
      return { kind: 'rested' };
    case 'HpChanged':
      return event.cause === 'rest' ? { kind: 'healed', who: event.who } : null;
    case 'ExhaustionChanged':
      return exhaustionFact(event);
    default:
      return null;
  }
}
