import { isOff } from '../../model/rulebook/rulebook';
import type { Ground } from '../party/traits';
import type { State } from '../state/state';
import { amountIn } from './pools';
import { eaters, provided, type Staple } from './serving';
import { thirstOn } from './water';

/** What a day on this leg takes out of the pool, once traits have provided what they can. */
export function dailyDraw(state: State, pool: Staple, on: Ground, hotDay = false): number {
  if (pool === 'water' && on?.water) return 0;
  if (state.journey && isOff(state.journey, 'food')) return 0;
  const shares = (state.followers ?? []).map(({ food, water }) =>
    pool === 'water' ? water : food,
  );
  const need = shares.reduce((sum, share) => sum + share, eaters(state, on).length);
  const times = pool === 'water' ? thirstOn(on, hotDay) : 1;
  return Math.max(0, need * times - provided(state, pool, on));
}

/** The rations for a day on each of these legs. */
export function rationsFor(state: State, days: readonly Ground[]): number {
  return days.reduce((sum, on) => sum + dailyDraw(state, 'rations', on), 0);
}

export interface WaterAhead {
  /** The most gallons that are drunk between one fresh water and the next. */
  needed: number;
  /** Which of the days is the first with too little, from 0. */
  dry: number | null;
  /** What the pool holds at the end. */
  left: number;
}

/** How the water lasts over a day on each of these legs, with nothing foraged. */
export function waterAhead(state: State, days: readonly Ground[]): WaterAhead {
  const ahead: WaterAhead = { needed: 0, dry: null, left: amountIn(state, 'water') };
  let drunk = 0;
  days.forEach((on, day) => {
    const draw = dailyDraw(state, 'water', on);
    drunk = on?.water ? 0 : drunk + draw;
    ahead.needed = Math.max(ahead.needed, drunk);
    if (draw > ahead.left) ahead.dry ??= day;
    const { waterCapacity: most } = state;
    const left = on?.water ? (most ?? ahead.left) : Math.max(0, ahead.left - draw);
    ahead.left = Math.min(left, most ?? left);
  });
  return ahead;
}
