import type { Audience } from '../../../src/engine/diary/diary';
import type { Head } from '../../../src/log/format/records';
import { lineage } from '../../../src/log/ledger/lineage';
import type { Chronicle } from '../../../src/projections/journal/chronicle/chronicle';
import { generatedChronicle } from '../../../src/projections/journal/rewrites';
import type { Campaign } from '../../campaign/current.svelte';
import { sliceBySlice } from '../../ui/browser/slices';

const read = new WeakMap<Head, Partial<Record<Audience, Promise<Chronicle>>>>();

/** What has happened, as one audience knows it. Every passage on the screen shares one reading. */
export function generatedFor({ log, head }: Campaign, audience: Audience): Promise<Chronicle> {
  const known = read.get(head) ?? {};
  read.set(head, known);
  return (known[audience] ??= lineage(log, head.tip)
    .then((entries) => sliceBySlice(generatedChronicle(log.summary.seed, entries, audience)))
    .catch((error: unknown) => {
      known[audience] = undefined;
      throw error;
    }));
}
