import type { TableNews, TableStatus } from '../../../src/projections/seats/wire';
import { ask } from './host';

type Change =
  'open' | 'close' | 'admit' | 'remove' | 'renew' | 'address' | 'show' | 'picture' | 'reply';

async function post<T>(path: string, body: string, signal?: AbortSignal): Promise<T> {
  return (await ask(`table/${path}`, { method: 'POST', body, signal })).json();
}

/** The table's listener, by way of the host. A status is null while the table is closed. */
export const tableHost = {
  change: (campaign: string, change: Change, body = ''): Promise<TableStatus | null> =>
    post(`${campaign}/${change}`, body),
  putAway: (): Promise<null> => post('put-away', ''),
  /** Waits until there is something that is not `known`. */
  news: (
    campaign: string,
    known: Pick<TableNews, 'count' | 'status'>,
    signal: AbortSignal,
  ): Promise<TableNews> => post(`${campaign}/news`, JSON.stringify(known), signal),
};
