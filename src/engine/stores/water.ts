import { isAble } from '../../model/party/character';
import { changeExhaustion } from '../party/condition';
import type { Ground } from '../party/traits';
import type { Play } from '../state/play';
import { settingsOf, type JourneyState, type State } from '../state/state';
import { amountIn, changePool } from './pools';
import { atHand, eaters, openServing, reportShortage, shareOut } from './serving';

export function countsWater(state: State): boolean {
  return settingsOf(state).water === true;
}

/** The gallons that a character needs in a day. A follower's need is multiplied by the same. */
export function thirstOn(on: Ground, hotDay = false): number {
  return on?.hot || hotDay ? 2 : 1;
}

export function isHotDay({ journey }: State): boolean {
  return journey !== null && journey.hotDay === journey.day;
}

/** The part of a morning's suggested answer in which hot weather proposes a hot day. */
export function proposedHeat(state: State): { hot?: true } {
  return state.weather === 'heat' && countsWater(state) ? { hot: true } : {};
}

export function callHeat(play: Play<JourneyState>, { hot }: { hot?: boolean }): void {
  if (hot && countsWater(play.state)) play.emit({ type: 'HeatCalled' });
}

/** What foraging finds. The pool may hold more than its capacity until the party has drunk. */
export function gatherWater(play: Play, gallons: number): void {
  if (countsWater(play.state)) changePool(play, 'water', gallons, 'forage');
}

/** The day's drinking, if water is counted. Those named `first` drink before the others. */
export function drink(play: Play<JourneyState>, on: Ground, first?: readonly string[]): void {
  const { state } = play;
  if (!countsWater(state)) return;
  const room = (): number =>
    state.waterCapacity === undefined ? 0 : state.waterCapacity - amountIn(state, 'water');
  if (on?.water) return changePool(play, 'water', room(), room() > 0 ? 'refill' : 'no-room');

  const gallons = thirstOn(on, isHotDay(state));
  const serving = openServing(play, 'water', on);
  const thirsty = shareOut(serving, eaters(state, on, first), () => gallons, 'drink');
  const dry = shareOut(serving, state.followers ?? [], ({ water }) => water * gallons, 'followers');
  changePool(play, 'water', Math.min(0, room()), 'no-room');
  reportShortage(play, 'water', thirsty, dry);
  // A hireling without a role takes no part in rests either, so the DM decides for them.
  for (const who of thirsty.filter(isAble)) changeExhaustion(play, who, 1, 'thirst');
}

/** Whether a character would go without, if the party drank now. */
export function tooLittleWater(state: State, on: Ground, hotDay = isHotDay(state)): boolean {
  if (!countsWater(state) || on?.water) return false;
  return atHand(state, 'water', on) < eaters(state, on).length * thirstOn(on, hotDay);
}

/** Whoever went thirsty today loses no exhaustion by resting. */
export function wentThirsty({ journey }: JourneyState, id: string): boolean {
  const shortage = journey.shortages?.water;
  return shortage?.day === journey.day && shortage.who.includes(id);
}
