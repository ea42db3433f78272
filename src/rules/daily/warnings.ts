import { listed, listedNames } from '../../base/phrases';
import { slowedIn } from '../../engine/party/condition';
import { atHand } from '../../engine/stores/serving';
import { adventurers } from '../../model/party/character';
import { isOff } from '../../model/rulebook/rulebook';
import { legAtDusk } from './state/distance';
import type { Dawn, Dusk } from './state/messages';
import type { DailyState } from './state/progress';
import { servingOrder } from './steps/camp';
import { losesRest, shelterOf, SHIFTS } from './steps/night';

/** What a dawn's plan would cost, for the DM to see before it is made. */
export function dawnWarnings(state: DailyState, { pace, scout }: Dawn): string[] {
  if (pace === 'halt') return [];
  const slowed = slowedIn(state);
  return [
    scout === null &&
      !isOff(state.journey, 'scouting') &&
      'With no Scout, every stretch brings an encounter.',
    slowed.length > 0 &&
      `Exhaustion slows ${listedNames(slowed)}. You may call the day difficult, or stay put.`,
  ].filter((warning) => warning !== false);
}

export function campWarnings(state: DailyState, { encampers, watch }: Dusk): string[] {
  const sleepless = adventurers(state.party).filter((who) => losesRest(state, watch, who));
  const quiet = isOff(state.journey, 'camp');
  const unwatched =
    quiet || shelterOf(state) ? [] : SHIFTS.filter((_, shift) => !watch[shift]?.length);
  return [
    encampers.length === 0 && !quiet && 'With no Encamper, something will find the camp.',
    unwatched.length > 0 &&
      `Nobody stands the ${listed(unwatched)} ${unwatched.length > 1 ? 'shifts' : 'shift'}: an encounter then is a surprise.`,
    sleepless.length > 0 && `Two shifts leave no rest for ${listedNames(sleepless)}.`,
  ].filter((warning) => warning !== false);
}

/** Whether the rations run short at supper: surely, or only if the Cook ruins it and serves a second. */
export function supperShortage(state: DailyState, plan: Dusk): 'sure' | 'possible' | null {
  if (isOff(state.journey, 'food')) return null;
  const rations = atHand(state, 'rations', legAtDusk(state.journey));
  const diners = plan.fed ? 0 : servingOrder(state, plan).length;
  if (rations < diners) return 'sure';
  return plan.cook && rations < 2 * diners ? 'possible' : null;
}
