import { TERRAINS } from '../../../src/model/route/leg';

export const NAMED_TERRAINS = TERRAINS.map(({ name, factor, example }) => ({
  value: factor,
  label: `${name} ×${factor}`,
  example,
}));
