import { TERRAINS } from '../../../src/route/leg';

export const NAMED_TERRAINS = TERRAINS.map(({ name, factor, example }) => ({
  value: factor,
  label: `${name} ×${factor}`,
  example,
}));
