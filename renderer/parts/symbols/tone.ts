import { passed } from '../../../src/model/dice/outcome';
import type { Roll } from '../../../src/model/dice/roll';

export function toneOf({ outcome }: Roll): 'good' | 'bad' | undefined {
  if (outcome === null) return undefined;
  return passed(outcome) ? 'good' : 'bad';
}
