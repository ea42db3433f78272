import { createQueue } from '../../../src/base/queue';
import { lineage } from '../../../src/log/ledger/lineage';
import {
  DEFAULT_OPTIONS,
  writeJournal,
  type Journal,
} from '../../../src/projections/journal/journal';
import { readingOf, type JournalReading } from '../../../src/projections/seats/reading';
import type { Campaign } from '../../campaign/current.svelte';
import { sliceBySlice } from '../../ui/browser/slices';

/** The players' journal, by pages. It is written only when a phone asks, and once for them all. */
export function journalReader(campaign: Campaign): (page: number) => Promise<JournalReading> {
  const enqueue = createQueue();
  let written: { tip: number | null; journal: Journal } | undefined;
  return (page) =>
    enqueue(async () => {
      const { tip } = campaign.head;
      if (!written || written.tip !== tip) {
        const entries = await lineage(campaign.log, tip);
        const options = { ...DEFAULT_OPTIONS, audience: 'players' } as const;
        written = {
          tip,
          journal: await sliceBySlice(writeJournal(campaign.summary, entries, options)),
        };
      }
      return readingOf(written.journal, page);
    });
}
