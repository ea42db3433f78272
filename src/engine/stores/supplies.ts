import { findNamed } from '../../base/fields';
import { LIMITS } from '../../base/limits';
import type { Of } from '../../base/message';
import { refuse } from '../../base/refusal';
import { mouths } from '../../model/party/character';
import type { PartyCommand } from '../../model/party/commands';
import { tidyAmount, type Supply } from '../../model/party/stores';
import type { Play } from '../state/play';
import type { JourneyState, State } from '../state/state';
import { amountIn, changePool, poolName } from './pools';

export function purseOf({ supplies }: State): Supply | undefined {
  return supplies?.find(({ money }) => money);
}

function dailyWages({ party, followers = [] }: State): number {
  const paid = [...mouths(party).filter(({ hireling }) => hireling), ...followers];
  return tidyAmount(paid.reduce((sum, { wage = 0 }) => sum + wage, 0));
}

function ownUse({ party, followers = [] }: State, { use, per }: Supply): number {
  if (per === 'day') return use;
  const heads = per === 'head' ? mouths(party) : followers.filter(({ animal }) => animal);
  return tidyAmount(use * heads.length);
}

/** All that a day on a journey takes of a supply, wages included. */
export function dailyUse(state: State, supply: Supply): number {
  return tidyAmount(ownUse(state, supply) + (supply.money ? dailyWages(state) : 0));
}

/** Takes the day's share of each supply. One that runs out is announced once, until it is restocked. */
export function useSupplies(play: Play<JourneyState>): void {
  const { state } = play;
  if (!state.supplies) return;
  for (const supply of state.supplies) {
    const { id: pool, name } = supply;
    if (dailyUse(state, supply) === 0) continue;
    changePool(play, pool, -ownUse(state, supply), 'use');
    if (supply.money) changePool(play, pool, -dailyWages(state), 'wages');
    if (amountIn(state, pool) === 0 && !state.journey.shortages?.[pool])
      play.emit({ type: 'SupplyRanOut', pool, name });
  }
}

/** What has been used up or paid out since the last journey ended, if anything. */
export function spending({ supplies = [], spent }: State): { name: string; amount: number }[] {
  return supplies.flatMap(({ id, name }) => (spent?.[id] ? { name, amount: spent[id] } : []));
}

export function saveSupply(
  play: Play,
  { id, supply, amount }: Of<PartyCommand, 'SaveSupply'>,
): void {
  const { supplies = [], pools = {} } = play.state;
  if (id !== undefined && !supplies.some((each) => each.id === id))
    refuse('There is no such supply.');
  const others = supplies.filter((each) => each.id !== id);
  if (others.length >= LIMITS.supplies)
    refuse(`A party can have at most ${LIMITS.supplies} supplies.`, 'supply.name');
  const staples = ['rations', 'water'].map((pool) => ({ name: poolName(play.state, pool) }));
  const twin = findNamed([...staples, ...others], supply.name);
  if (twin) refuse(`There is already a supply called ${twin.name}.`, 'supply.name');
  const purse = others.find(({ money }) => money);
  if (supply.money && purse) refuse(`${purse.name} is the party’s money already.`, 'supply.money');
  // A removed supply leaves its empty pool behind, so no id is given twice.
  const pool = id ?? `s${Object.keys(pools).filter((each) => each !== 'water').length + 1}`;
  play.emit({ type: 'SupplySaved', id: pool, supply });
  if (amount !== undefined) changePool(play, pool, amount, 'correction');
}

export function removeSupply(play: Play, id: string): void {
  const supply = play.state.supplies?.find((each) => each.id === id);
  play.emit({
    type: 'SupplyRemoved',
    id,
    name: supply?.name ?? refuse('There is no such supply.'),
  });
}

/** The part of a correction or a restock that changes the pools, and pays for it. */
export function correctPools(
  play: Play,
  { rations = 0, pools = {}, price = 0 }: Of<PartyCommand, 'Correct'>,
): void {
  changePool(play, 'rations', rations, 'correction');
  for (const [pool, by] of Object.entries(pools)) {
    if (!Number.isInteger(by) && (pool === 'rations' || pool === 'water'))
      refuse('Enter a whole number.', `pools.${pool}`);
    changePool(play, pool, by, 'correction');
  }
  if (price === 0) return;
  const purse = purseOf(play.state) ?? refuse('The party has no money to pay with.', 'price');
  changePool(play, purse.id, -price, 'purchase');
}
