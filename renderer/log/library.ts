import { createQueue } from '../../src/base/queue';
import { sameHead } from '../../src/log/copies/copies';
import { CAMPAIGN_EXTENSION, type Backup, type Folder } from '../../src/log/copies/folder';
import { campaignName, freeName } from '../../src/log/copies/names';
import { campaignFileText, checkFileSize, readCampaignFile } from '../../src/log/format/file';
import { labelRecords, type Label, type LogRecord } from '../../src/log/format/records';
import type { CampaignSummary } from '../../src/log/format/summary';
import type { Log } from '../../src/log/ledger/log';
import type { Watch } from '../ui/slices';
import { openDatabase } from './database';
import { host } from './host';
import { mend } from './mend';
import { reasonOf } from './reason';
import { readRows } from './rows';
import { addCampaign, coverOf, covers, shelve, type Listener, type Shelf } from './shelf';
import { appendAction, shelvedIn, storedLog } from './stored-log';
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
  const shelf: Shelf = { db, campaigns: new Map(), doubts: new Map(), enqueue, listener };
  await stock(shelf, folder);

  const others = (id: string): CampaignSummary[] =>
    covers(shelf).filter((cover) => cover.id !== id);
  async function label(id: string, event: Label['event']): Promise<void> {
    const { head } = shelvedIn(shelf, id);
    await appendAction(shelf, id, head, labelRecords(head, event, Date.now()));
    listener.replaced(id);
  }

  return {
    path: folder.path,
    create: (records) =>
      enqueue(async () => {
        campaignName(coverOf(records).name, covers(shelf));
        return addCampaign(shelf, readCampaignFile(campaignFileText(records)));
      }),
    open: (id) => storedLog(shelf, id),
    rename: (id, typed) =>
      enqueue(async () => {
        const name = campaignName(typed, others(id));
        if (name === shelvedIn(shelf, id).cover.name) return;
        await label(id, { type: 'CampaignRenamed', name });
      }),
    bin: (id) => enqueue(() => label(id, { type: 'CampaignBinned' })),
    unbin: (id) =>
      enqueue(async () => {
        const { cover } = shelvedIn(shelf, id);
        const name = freeName(cover.name, 'restored', others(id));
        if (name !== cover.name) await label(id, { type: 'CampaignRenamed', name });
        await label(id, { type: 'CampaignRestored' });
      }),
    export: (id) => enqueue(async () => campaignFileText(await mend(shelf, id))),
    async import(file, watch) {
      checkFileSize(file.size);
      const records = await readOutside(shelf, await file.text(), watch);
      watch?.progress?.(1);
      return enqueue(() => addOutside(shelf, records, 'imported'));
    },
    backups: host.backups,
    backUp: (id) =>
      enqueue(async () => {
        await mend(shelf, id);
        await host.backUp(id);
      }),
    restore: (id, at) => enqueue(() => restoreBackup(shelf, id, at)),
  };
}

/** Shelves each campaign. Only one whose stamp or last record is not as we left it is read. */
async function stock(shelf: Shelf, { stamps, strays }: Folder): Promise<void> {
  const { db, listener } = shelf;
  const leftAlone = (what: string) => (error: unknown) =>
    listener.notice(`${what} could not be opened, and is left as it is. ${reasonOf(error)}`);
  const known = await db.campaigns.toCollection().primaryKeys();
  for (const id of new Set([...known, ...Object.keys(stamps)])) {
    const shelved = await db.campaigns.get(id).catch(() => undefined);
    if (shelved?.cover && shelved.head && shelved.stamp === stamps[id]) {
      const { head } = shelved;
      const [last] = await readRows(db, id, head.n, head.n + 1).catch(() => []);
      if (sameHead(head, last)) {
        shelve(shelf, shelved);
        continue;
      }
    }
    const what = `“${shelved?.cover?.name ?? id + CAMPAIGN_EXTENSION}”`;
    await mend(shelf, id).catch(leftAlone(what));
  }
  for (const name of strays) await adoptStray(shelf, name).catch(leftAlone(`“${name}”`));
}
