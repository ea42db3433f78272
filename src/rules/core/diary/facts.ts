import type { CoreEvent } from '../../../engine/state/core-events';
import { eaters, provided } from '../../../engine/stores/serving';
import type { Cause } from '../../../model/party/events';
import { legIndexAt } from '../../../model/route/along';
import type { CoreTravelEvent, Orders } from '../state/messages';
import type { CoreTravelState } from '../state/progress';
import { legOfTheDay, legUnderfoot } from '../state/route';

export type CoreTravelFact =
  | { kind: 'plan'; setOut: boolean; going: Orders['pace']; heldBack: boolean }
  | { kind: 'missed'; who: string | null; miles: number }
  /** `reached` is the leg that it led into. */
  | { kind: 'covered'; miles: number; hour: number; going: Orders['pace']; reached: string | null }
  | { kind: 'haul'; who: string; rations: number }
  /** `last` is whether it took the last of the rations. */
  | { kind: 'supper'; hungry: Record<string, number>; last: boolean }
  | { kind: 'rest-lost' }
  | { kind: 'tired'; who: string; to: number; cause: Cause }
  | { kind: 'eased'; who: string; to: number };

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
      return { kind: 'plan', setOut: journey.day === 1, going, heldBack };
    }
    case 'WayMissed':
      return { kind: 'missed', who: orders?.navigator ?? null, miles: event.miles };
    case 'MilesCovered': {
      const now = legIndexAt(journey.legs, event.walked);
      const reached = now > legUnderfoot(journey) ? (journey.legs[now]?.name ?? null) : null;
      const { miles, hour } = event;
      return { kind: 'covered', miles, hour, going: today.going ?? 'normal', reached };
    }
    case 'HaulFound':
      return { kind: 'haul', who: event.who, rations: event.rations };
    case 'RationsShared': {
      const on = legOfTheDay(journey);
      const needed = eaters(state, on).length - provided(state, 'rations', on);
      const last = !orders?.fed && state.rations > 0 && needed >= state.rations;
      return { kind: 'supper', hungry: event.hungry, last };
    }
    case 'RestLost':
      return { kind: 'rest-lost' };
    case 'ExhaustionChanged': {
      const { who, to, cause } = event;
      if (cause === 'correction') return null;
      return event.by > 0 ? { kind: 'tired', who, to, cause } : { kind: 'eased', who, to };
    }
    default:
      return null;
  }
}
