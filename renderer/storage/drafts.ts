import { Dexie } from 'dexie';
import { z } from 'zod';
import type { DraftStore, StoredDraft } from '../ui/drafts/store';
import { workingStore } from './database';

const draftSchema = z.object({
  changes: z.record(z.string(), z.unknown()),
  submitted: z.number().optional(),
});

/** Drafts have a database of their own: they are no part of any campaign's log or format. */
export async function openDrafts(
  folderId: string,
  failed: (error: unknown) => void,
): Promise<Omit<DraftStore, 'campaign'>> {
  const db = new Dexie(`waylog-${folderId}-drafts`, { indexedDB: await workingStore() });
  db.version(1).stores({ drafts: '' });
  const drafts = new Map<string, StoredDraft>();
  await db.table('drafts').each((row, { key }) => {
    const draft = draftSchema.safeParse(row).data;
    if (draft) drafts.set(key, draft);
  });

  return {
    drafts,
    write(key, draft) {
      // Dexie commits only once it has heard back, and a reload may come sooner than that.
      const transaction = db.backendDB()?.transaction('drafts', 'readwrite');
      if (draft) transaction?.objectStore('drafts').put(draft, key);
      else transaction?.objectStore('drafts').delete(key);
      transaction?.addEventListener('abort', () => failed(transaction.error));
      transaction?.commit();
    },
  };
}
