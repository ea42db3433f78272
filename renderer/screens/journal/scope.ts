import type { Scope } from '../../../src/projections/journal/chronicle/chronicle';
import { address, goTo } from '../../navigation/router.svelte';

function whole(name: string): number | undefined {
  const text = address.param(name) ?? '';
  return /^-?\d{1,8}$/.test(text) ? Number(text) : undefined;
}

/** `?journey=2`, `?session=3`, `?from=10&to=20` in day numbers, or else the whole campaign. */
export function addressedScope(): Scope {
  for (const of of ['journey', 'session'] as const) {
    const number = whole(of);
    if (number !== undefined) return { of, number };
  }
  const [from, to] = [whole('from'), whole('to')];
  return from === undefined || to === undefined ? { of: 'campaign' } : { of: 'dates', from, to };
}

export function goToScope(scope: Scope): void {
  if (scope.of === 'campaign') goTo('journal');
  else if (scope.of === 'dates') goTo('journal', { from: scope.from, to: scope.to });
  else goTo('journal', { [scope.of]: scope.number });
}
