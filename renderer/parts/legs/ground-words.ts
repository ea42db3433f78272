import { capitalised } from '../../../src/base/phrases';
import type { DraftLeg } from './draft-leg';

/** "Desert", "Hot". */
export function groundWords({ country, road, water, hot }: DraftLeg): string[] {
  return [
    country && capitalised(country),
    road && 'Road',
    water && 'Fresh water',
    hot && 'Hot',
  ].filter((word) => typeof word === 'string');
}
