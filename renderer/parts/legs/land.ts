import { LANDS } from '../../../src/model/route/leg';

export const NAMED_LANDS = LANDS.map(({ name, dc, example }) => ({
  value: dc,
  label: `${name}, DC ${dc}`,
  example,
}));
