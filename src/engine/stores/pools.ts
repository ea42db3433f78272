import { LIMITS } from '../../base/limits';
import { refuse } from '../../base/refusal';
import type { Cause } from '../../model/party/events';
import { tidyAmount } from '../../model/party/stores';
import type { Play } from '../state/play';
import type { State } from '../state/state';

// The rations, the water and each of the DM's own supplies is a pool, known by its id.

export function amountIn(state: Pick<State, 'rations' | 'pools'>, pool: string): number {
  return pool === 'rations' ? state.rations : (state.pools?.[pool] ?? 0);
}

export function poolName({ supplies }: Pick<State, 'supplies'>, pool: string): string {
  if (pool === 'rations') return 'Rations';
  if (pool === 'water') return 'Water';
  return supplies?.find(({ id }) => id === pool)?.name ?? refuse('There is no such supply.');
}

/** Clamps the change to what is possible, and emits nothing if that is no change. */
export function changePool(play: Play, pool: string, wanted: number, cause: Cause): void {
  if (wanted === 0) return;
  const from = amountIn(play.state, pool);
  const to = tidyAmount(Math.max(0, Math.min(from + wanted, LIMITS.rations)));
  const by = tidyAmount(to - from);
  if (by === 0) return;
  // The rations' event is older than the other pools, and is stored in campaigns.
  if (pool === 'rations') play.emit({ type: 'RationsChanged', by, to, cause });
  else play.emit({ type: 'PoolChanged', pool, name: poolName(play.state, pool), by, to, cause });
}
