import type { TableStatus } from '../../../src/projections/seats/wire';
import { openedCampaign } from '../../campaign/current.svelte';
import { seated } from '../../campaign/seated.svelte';
import { tableHost } from '../../storage/host/table';

let status = $state.raw<TableStatus | null>(null);
let inviting = $state(false);

/** The open campaign's table, as the host last told of it. */
export const table = {
  /** Null while it is closed. */
  get status(): TableStatus | null {
    return status;
  },
  set status(next: TableStatus | null) {
    status = next;
    const ids = next?.seats.flatMap(({ who, admitted }) => (admitted ? who : [])) ?? [];
    if (ids.join() !== seated.ids.join()) seated.ids = ids;
  },
  /** Whether the invitation is on screen. */
  get inviting(): boolean {
    return inviting;
  },
  set inviting(next: boolean) {
    inviting = next;
  },
};

export async function changeTable(
  change: 'open' | 'close' | 'admit' | 'remove' | 'renew' | 'address',
  body?: string,
): Promise<void> {
  const id = openedCampaign()?.summary.id;
  const next = await (id ? tableHost.change(id, change, body) : tableHost.putAway());
  if (id === openedCampaign()?.summary.id) table.status = next;
}
