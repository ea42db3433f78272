import { parse, stringify } from 'devalue';
import { Dexie } from 'dexie';
import { z } from 'zod';
import type { DraftStore, StoredDraft } from '../../ui/drafts/store';
import { workingStore } from './database';

type Write = [key: string, draft: StoredDraft | undefined];

const draftSchema = z.object({
  changes: z.record(z.string(), z.unknown()),
  submitted: z.number().optional(),
});

/**
 * Drafts have a database of their own: they are no part of any campaign's log or format. It is not
 * named after the data folder, so they outlast a folder that is lost or replaced, as campaigns do.
 */
export async function openDrafts(
  failed: (error: unknown) => void,
): Promise<Omit<DraftStore, 'campaign'>> {
  const name = 'waylog-drafts';
  const db = new Dexie(name, { indexedDB: await workingStore() });
  db.version(1).stores({ drafts: '' });
  const table = db.table<StoredDraft, string>('drafts');
  const put = ([key, draft]: Write): Promise<unknown> =>
    draft ? table.put(draft, key) : table.delete(key);

  // A reload aborts the writes that are under way, so those are handed over in localStorage.
  const underWay = new Set<Write>();
  addEventListener('pagehide', () => {
    if (underWay.size > 0) localStorage.setItem(name, stringify([...underWay]));
  });
  const handedOver = localStorage.getItem(name);
  localStorage.removeItem(name);
  if (handedOver) await Promise.all((parse(handedOver) as Write[]).map(put));

  const drafts = new Map<string, StoredDraft>();
  await table.each((row, { key }) => {
    const draft = draftSchema.safeParse(row).data;
    if (draft) drafts.set(key, draft);
  });

  return {
    drafts,
    write(...write) {
      underWay.add(write);
      put(write)
        .catch(failed)
        .finally(() => underWay.delete(write));
    },
  };
}
