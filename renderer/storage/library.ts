import { createQueue } from '../../src/base/queue';
import { sameHead } from '../../src/log/copies/copies';
import { CAMPAIGN_EXTENSION, type Backup, type Folder } from '../../src/log/copies/folder';
import { campaignName, freeName } from '../../src/log/copies/names';
import { campaignFileText, checkFileSize, readCampaignFile } from '../../src/log/format/file';
import { labelRecords, type Label, type LogRecord } from '../../src/log/format/records';
import type { CampaignSummary } from '../../src/log/format/summary';
import type { Log } from '../../src/log/ledger/log';
import type { Watch } from '../ui/browser/slices';
import { openDatabase } from './database';
import { host } from './host';
import { reasonOf } from './reason';
import { repair } from './repair';
import { readRows } from './rows';
import {
  addCampaign,
  summaryOf,
  summaries,
  register,
  type Listener,
  type CampaignStore,
} from './store';
import { appendAction, rowIn, storedLog } from './stored-log';
import { addOutside, adoptStray, readOutside, restoreBackup } from './transfer';

/** Every campaign in the data folder. Each failure has a message for the DM. */
export interface Library {
  /** The data folder's path. */
  readonly path: string;
  create(records: readonly LogRecord[]): Promise<CampaignSummary>;
  open(id: string): Log;
  rename(id: string, name: string): Promise<void>;
  bin(id: string): Promise<void>;
  unbin(id: string): Promise<void>;
  /** The campaign as the text of one file, after checking both copies in full. */
  export(id: string): Promise<string>;
  /** Never overwrites. It can be cancelled until the whole file has been read. */
  import(file: Blob, watch?: Watch): Promise<CampaignSummary>;
  backups(id: string): Promise<Backup[]>;
  backUp(id: string): Promise<void>;
  /** Backs up the present, then goes back to the backup made `at` that time. */
  restore(id: string, at: number): Promise<CampaignSummary>;
}

/** The caller must be the folder's only writer: see `becomeWriter`. */
export async function openLibrary(folder: Folder, listener: Listener): Promise<Library> {
  const db = await openDatabase(folder.id);
  const enqueue = createQueue();
  const store = { db, campaigns: new Map(), unconfirmed: new Map(), enqueue, listener };
  await loadCampaigns(store, folder);

  const others = (id: string): CampaignSummary[] =>
    summaries(store).filter((summary) => summary.id !== id);
  async function label(id: string, event: Label['event']): Promise<void> {
    const { head } = rowIn(store, id);
    await appendAction(store, id, head, labelRecords(head, event, Date.now()));
    listener.replaced(id);
  }

  return {
    path: folder.path,
    create: (records) =>
      enqueue(async () => {
        campaignName(summaryOf(records).name, summaries(store));
        return addCampaign(store, readCampaignFile(campaignFileText(records)));
      }),
    open: (id) => storedLog(store, id),
    rename: (id, typed) =>
      enqueue(async () => {
        const name = campaignName(typed, others(id));
        if (name === rowIn(store, id).cover.name) return;
        await label(id, { type: 'CampaignRenamed', name });
      }),
    bin: (id) => enqueue(() => label(id, { type: 'CampaignBinned' })),
    unbin: (id) =>
      enqueue(async () => {
        const { cover } = rowIn(store, id);
        const name = freeName(cover.name, 'restored', others(id));
        if (name !== cover.name) await label(id, { type: 'CampaignRenamed', name });
        await label(id, { type: 'CampaignRestored' });
      }),
    export: (id) => enqueue(async () => campaignFileText(await repair(store, id))),
    async import(file, watch) {
      checkFileSize(file.size);
      const records = await readOutside(store, await file.text(), watch);
      watch?.progress?.(1);
      return enqueue(() => addOutside(store, records, 'imported'));
    },
    backups: host.backups,
    backUp: (id) =>
      enqueue(async () => {
        await repair(store, id);
        await host.backUp(id);
      }),
    restore: (id, at) => enqueue(() => restoreBackup(store, id, at)),
  };
}

/** Registers each campaign. Only one whose stamp or last record is not as we left it is read. */
async function loadCampaigns(store: CampaignStore, { stamps, strays }: Folder): Promise<void> {
  const { db, listener } = store;
  const leftAlone = (what: string) => (error: unknown) =>
    listener.notice(`${what} could not be opened, and is left as it is. ${reasonOf(error)}`);
  const known = await db.campaigns.toCollection().primaryKeys();
  for (const id of new Set([...known, ...Object.keys(stamps)])) {
    const row = await db.campaigns.get(id).catch(() => undefined);
    if (row?.cover && row.head && row.stamp === stamps[id]) {
      const { head } = row;
      const [last] = await readRows(db, id, head.n, head.n + 1).catch(() => []);
      if (sameHead(head, last)) {
        register(store, row);
        continue;
      }
    }
    const what = `“${row?.cover?.name ?? id + CAMPAIGN_EXTENSION}”`;
    await repair(store, id).catch(leftAlone(what));
  }
  for (const name of strays) await adoptStray(store, name).catch(leftAlone(`“${name}”`));
}
