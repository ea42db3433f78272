import { ruledDc, type Dc } from '../../../engine/steps/ask';
import { ableOf, adventurers, type Character } from '../../../model/party/character';
import { isOff } from '../../../model/rulebook/rulebook';
import { COUNTRY_RULES, countryOf } from './countries';
import type { Orders } from './messages';
import { ordersOf, type CoreTravelState } from './progress';
import { legOfTheDay } from './route';
import { ROLES } from './terms';

export function roleUnder(orders: Orders, id: string): keyof typeof ROLES | 'none' {
  if (orders.navigator === id) return 'navigator';
  if (orders.lookouts.includes(id)) return 'lookout';
  return orders.foragers.includes(id) ? 'forager' : 'none';
}

export function roleNow({ journey }: CoreTravelState, id: string): string | undefined {
  const { orders, today } = journey.progress;
  const role = orders && today.going ? roleUnder(orders, id) : 'none';
  return role === 'none' ? undefined : ROLES[role].name;
}

/** If the Navigator has been lost since dawn, the first in party order stands in. */
export function navigatorOf(state: CoreTravelState): Character | undefined {
  return ableOf(state.party, [ordersOf(state).navigator])[0] ?? adventurers(state.party)[0];
}

export function foragersOf(state: CoreTravelState): Character[] {
  return isOff(state.journey, 'food') ? [] : ableOf(state.party, ordersOf(state).foragers);
}

/** The country's DC for a role, unless the DM has set another. */
export function countryDc({ journey }: CoreTravelState, role: 'navigator' | 'forager'): Dc {
  const country = countryOf(legOfTheDay(journey));
  const task = role === 'navigator' ? 'navigation' : 'foraging';
  const usual = { value: COUNTRY_RULES[country][task], source: `${country}, ${task}` };
  return ruledDc(journey, ROLES[role]) ?? usual;
}
