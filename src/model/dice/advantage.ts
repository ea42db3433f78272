export interface Pool {
  count: number;
  keep: 'highest' | 'lowest';
}

/** How many d20s to roll for so many instances of advantage, and which to keep. */
export function poolFor(instances: number, disadvantage: boolean, stack: boolean): Pool {
  const left = (stack ? instances : Math.min(instances, 1)) - (disadvantage ? 1 : 0);
  return left < 0 ? { count: 2, keep: 'lowest' } : { count: left + 1, keep: 'highest' };
}
