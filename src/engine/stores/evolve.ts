import { copyOf, withAt, without } from '../../base/copy';
import type { State } from '../state/state';
import type { Cause, StoreEvent } from '../../model/party/events';
import { tidyAmount } from '../../model/party/stores';

const SPENDING: readonly Cause[] = ['use', 'wages', 'purchase'];

export function evolveStores(state: State, event: StoreEvent): void {
  const { journey } = state;
  switch (event.type) {
    case 'FollowersSet':
      state.followers = copyOf(event.followers);
      return;
    case 'WaterCapacitySet':
      state.waterCapacity = event.gallons;
      return;
    case 'SupplySaved': {
      const { supplies = [], pools } = state;
      const saved = { ...event.supply, id: event.id };
      const index = supplies.findIndex(({ id }) => id === event.id);
      state.supplies = withAt(supplies, index, saved);
      state.pools = { ...pools, [event.id]: pools?.[event.id] ?? 0 };
      return;
    }
    case 'SupplyRemoved':
      state.supplies = state.supplies?.filter(({ id }) => id !== event.id);
      state.pools = { ...state.pools, [event.id]: 0 };
      return;
    case 'PoolChanged': {
      const { pool, by, to, cause } = event;
      state.pools = { ...state.pools, [pool]: to };
      if (SPENDING.includes(cause))
        state.spent = { ...state.spent, [pool]: tidyAmount((state.spent?.[pool] ?? 0) - by) };
      if (by > 0 && pool !== 'water' && journey?.shortages)
        journey.shortages = without(journey.shortages, pool);
      return;
    }
    case 'WentShort':
    case 'SupplyRanOut': {
      if (!journey) return;
      const { who = [], followers = [], stops = true } = event.type === 'WentShort' ? event : {};
      const shortage = copyOf({ day: journey.day, who, followers, stops });
      journey.shortages = { ...journey.shortages, [event.pool]: shortage };
      return;
    }
    case 'HeatCalled':
      if (journey) journey.hotDay = journey.day;
      return;
  }
}
