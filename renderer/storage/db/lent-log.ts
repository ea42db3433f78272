import { expose, transfer, wrap } from 'comlink';
import type { Cache, Log } from '../../../src/log/ledger/log';
import { openDatabase, type CampaignRow } from './database';
import { readRecords } from './rows';

/** Where in IndexedDB a log's records are. */
interface LogLocation {
  key: string;
  row: CampaignRow;
}

/** A log on its way to a worker. Pass it as an argument of its own, and only once. */
export interface LentLog extends Pick<Log, 'summary' | 'head'> {
  where: LogLocation | undefined;
  /** Leads to the window's log, which alone may write or repair. */
  port: MessagePort;
}

type Lender = Pick<Log, 'read' | 'image'> & Cache;

const locations = new WeakMap<Log, () => LogLocation | undefined>();

/** Lets the workers that borrow this log read IndexedDB themselves. */
export function withLocation(log: Log, where: () => LogLocation | undefined): Log {
  locations.set(log, where);
  return log;
}

export function lend(log: Log): LentLog {
  const { port1, port2: port } = new MessageChannel();
  const lender: Lender = {
    read: (from, to) => log.read(from, to),
    image: (hash) => log.image(hash),
    get: (key) => log.cache.get(key),
    put: (key, value) => log.cache.put(key, value),
  };
  expose(lender, port1);
  const { summary, head } = log;
  return transfer({ summary, head, where: locations.get(log)?.(), port }, [port]);
}

/** In a worker: the log as it stood when it was lent, to read only. */
export async function borrow({ summary, head, where, port }: LentLog): Promise<Log> {
  const lender = wrap<Lender>(port);
  const db = where && (await openDatabase(where.key).catch(() => {}));
  return {
    summary,
    head,
    cache: {
      get: <T>(key: string) =>
        (db?.cache.get([summary.id, key]).catch(() => {}) ?? lender.get(key)) as Promise<T>,
      put: (key, value) => lender.put(key, value),
    },
    read(from, to) {
      const range = [Math.max(from, 0), Math.min(to, head.n + 1)] as const;
      const asked = (): ReturnType<Log['read']> => lender.read(...range);
      return db ? readRecords(db, where.row, ...range).catch(asked) : asked();
    },
    image: (hash) => lender.image(hash),
    append: () => Promise.reject(new Error('Only the window writes to a campaign.')),
  };
}
