import { counted } from '../../base/phrases';
import { amountIn, poolName } from '../../engine/stores/pools';
import { purseOf } from '../../engine/stores/supplies';
import type { Guard } from './guard';

export const overspending: Guard = ({ before, command }) => {
  const purse = purseOf(before);
  if (command.type !== 'Correct' || !command.price || !purse) return undefined;
  const held = amountIn(before, purse.id) + (command.pools?.[purse.id] ?? 0);
  if (command.price <= held) return undefined;
  return {
    text: `That costs ${command.price}, and the party has ${held} ${purse.name}.`,
    goAhead: 'Pay all there is',
  };
};

export const overfilling: Guard = ({ before, command, after }) => {
  if (command.type !== 'Correct' && command.type !== 'SetWaterCapacity') return undefined;
  const excess = (state: typeof before): number =>
    amountIn(state, 'water') - (state.waterCapacity ?? Infinity);
  if (excess(after) <= Math.max(0, excess(before))) return undefined;
  return {
    text: `The party can carry only ${counted(after.waterCapacity ?? 0, 'gallon')}. What is over that is lost after the next drink.`,
    goAhead: 'Go ahead',
  };
};

export const supplyInStock: Guard = ({ before, command }) => {
  if (command.type !== 'RemoveSupply' || amountIn(before, command.id) === 0) return undefined;
  const name = poolName(before, command.id);
  return {
    text: `The party still has ${amountIn(before, command.id)} ${name}, which will no longer be counted.`,
    goAhead: `Remove ${name}`,
  };
};
