import { indexAt } from '../../../src/projections/timeline/index/catch-up';
import { borrow, type LentLog } from '../../storage/db/lent-log';
import { serve, tellProgress } from '../../ui/browser/threads';

const indexer = {
  /** Leaves the index in the log's cache. */
  async catchUp(log: LentLog, tip: number | null): Promise<void> {
    await indexAt(await borrow(log), tip, { progress: tellProgress });
  },
};

export type Indexer = typeof indexer;

serve(indexer);
