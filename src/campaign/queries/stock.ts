import { capitalised, counted } from '../../base/phrases';
import type { Ground } from '../../engine/party/traits';
import { onJourney, type State } from '../../engine/state/state';
import { dailyDraw } from '../../engine/stores/needs';
import { amountIn, poolName } from '../../engine/stores/pools';
import { dailyUse } from '../../engine/stores/supplies';
import { countsWater, isHotDay } from '../../engine/stores/water';
import { outlookOf } from '../pending';
import type { CommandInput } from '../vocabulary';

/** A pool as it stands. */
export interface Stock {
  pool: string;
  name: string;
  amount: number;
  /** What a day like today takes of it, and the whole days that it lasts. Null if nothing does. */
  daily: number;
  days: number | null;
}

/** The leg that the party is on, if it is on a journey. */
export function groundNow(state: State): Ground {
  return onJourney(state) ? (state.journey.legs[outlookOf(state).leg] ?? null) : null;
}

/** The rations, the water if it is counted, and then the DM's own supplies. */
export function stocksOf(state: State): [rations: Stock, ...others: Stock[]] {
  const on = groundNow(state);
  const stock = (pool: string, daily: number): Stock => {
    const amount = amountIn(state, pool);
    // Hundredths divide exactly, where 0.6 by 0.2 does not.
    const days = daily > 0 ? Math.floor(Math.round(amount * 100) / Math.round(daily * 100)) : null;
    return { pool, name: poolName(state, pool), amount, daily, days };
  };
  return [
    stock('rations', dailyDraw(state, 'rations', on)),
    ...(countsWater(state) ? [stock('water', dailyDraw(state, 'water', on, isHotDay(state)))] : []),
    ...(state.supplies ?? []).map((supply) => stock(supply.id, dailyUse(state, supply))),
  ];
}

/** "12 rations", "8 gallons", "40 Gold". */
export function amountText({
  pool,
  name,
  amount,
}: Pick<Stock, 'pool' | 'name' | 'amount'>): string {
  if (pool === 'rations') return counted(amount, 'ration');
  return pool === 'water' ? counted(amount, 'gallon') : `${amount} ${name}`;
}

/** For a pool that today takes nothing from. */
const UNTOUCHED = { rations: 'food provided', water: 'water at hand' };

/** A headline and its small print: "3 days of water" and "12 gallons", or "40 Gold" and "8 days". */
export function stockText(stock: Omit<Stock, 'daily'>): [headline: string, detail: string] {
  const { pool, days } = stock;
  const lasts = days === 0 ? 'less than a day' : counted(days ?? 0, 'day');
  if (pool !== 'rations' && pool !== 'water')
    return [amountText(stock), days === null ? '' : lasts];
  const what = pool === 'water' ? 'water' : 'food';
  const left = stock.amount === 0 ? `no ${what}` : `${lasts} of ${what}`;
  const headline = days === null ? UNTOUCHED[pool] : left;
  return [capitalised(headline), amountText(stock)];
}

/** The commands that leave the party with this much water, and room for that much. */
export function waterCommands(state: State, carried: number, room: number): CommandInput[] {
  const water = carried - amountIn(state, 'water');
  const resize: CommandInput[] =
    room === state.waterCapacity ? [] : [{ type: 'SetWaterCapacity', gallons: room }];
  const why = water > 0 ? 'restock' : 'ruling';
  const pour: CommandInput[] = water === 0 ? [] : [{ type: 'Correct', why, pools: { water } }];
  // In this order, there is never more water than room on the way.
  return water > 0 ? [...resize, ...pour] : [...pour, ...resize];
}
