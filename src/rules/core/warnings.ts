import { capitalised, counted, listedNames } from '../../base/phrases';
import { slowedIn } from '../../engine/party/condition';
import { adventurers } from '../../model/party/character';
import { COUNTRY_PHRASES } from '../../model/route/country';
import { isOff } from '../../model/rulebook/rulebook';
import { countryOf } from './state/countries';
import type { Orders } from './state/messages';
import { dayMiles, paceOn } from './state/pace';
import type { CoreTravelState } from './state/progress';
import { countryDc } from './state/roles';
import { legOfTheDay } from './state/route';
import { HUNGRY_DAYS } from './state/terms';
import { canGoAstray, marchDc } from './steps/march';
import { daysUnfed } from './steps/supper';

/** "18 miles: slow is the fastest pace in the mountains. Navigation DC 15, foraging DC 20." */
export function dayAhead(state: CoreTravelState, pace: Orders['pace']): string {
  const { journey } = state;
  const on = legOfTheDay(journey);
  const going = paceOn(state, pace, on);
  const where = `${on.road ? 'on a road ' : ''}in ${COUNTRY_PHRASES[countryOf(on)]}`;
  const miles = counted(dayMiles(journey, going), 'mile');
  const far =
    going === pace ? `${miles} ${where}` : `${miles}: ${going} is the fastest pace ${where}`;
  const dcs = [
    going !== 'halt' &&
      canGoAstray(state) &&
      `navigation DC ${countryDc(state, 'navigator').value}`,
    !isOff(journey, 'food') && `foraging DC ${countryDc(state, 'forager').value}`,
  ].filter(Boolean);
  const first = going === 'halt' ? 'No travel today' : far;
  return dcs.length > 0 ? `${first}. ${capitalised(dcs.join(', '))}.` : `${first}.`;
}

/** What a morning's orders would cost, for the DM to see before they are given. */
export function morningWarnings(state: CoreTravelState, orders: Orders): string[] {
  const { journey } = state;
  const able = adventurers(state.party);
  const moving = orders.pace !== 'halt';
  const hours = moving ? orders.extraHours : 0;
  const dcs = hours > 1 ? `${marchDc(1)} to ${marchDc(hours)}` : marchDc(1);
  const slowed = moving ? slowedIn(state) : [];
  const starving = able.filter(({ id }) => daysUnfed(state, id) >= HUNGRY_DAYS - 1);
  return [
    orders.lookouts.length === 0 && 'With no Look-out, every encounter is a surprise.',
    hours > 0 && `A forced march: ${counted(hours, 'Constitution save')} each, at DC ${dcs}.`,
    slowed.length > 0 && `Exhaustion slows ${listedNames(slowed)}. You may go slowly, or stay put.`,
    starving.length > 0 &&
      !orders.fed &&
      !isOff(journey, 'food') &&
      `Another day without food brings exhaustion for ${listedNames(starving)}.`,
  ].filter((warning) => warning !== false);
}
