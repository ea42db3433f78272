import { capitalised } from '../../../src/base/phrases';
import type { DraftLeg } from './draft-leg';

/** "Desert", "Hot". */
export function groundWords({ country, water, hot }: DraftLeg): string[] {
  return [country && capitalised(country), water && 'Fresh water', hot && 'Hot'].filter(
    (word) => typeof word === 'string',
  );
}
