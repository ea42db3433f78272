import { createQueue } from '../../src/base/queue';
import type { Backup, Folder } from '../../src/log/copies/folder';
import { summaryOf } from '../../src/log/copies/history';
import { campaignName } from '../../src/log/copies/names';
import { fresh, seal } from '../../src/log/format/codec';
import { checkFileSize } from '../../src/log/format/file';
import type { LogRecord } from '../../src/log/format/records';
import type { CampaignSummary } from '../../src/log/format/summary';
import type { Log } from '../../src/log/ledger/log';
import type { Watch } from '../ui/browser/slices';
import { listDatabases } from './db/database';
import { emptiedIn, emptyFromBin } from './copies/emptied';
import { folderCheck } from './copies/folder-check';
import { host } from './host/host';
import { jobsHere } from './jobs/jobs';
import {
  bringBack,
  decline,
  emptiedBefore,
  openOwnDatabase,
  searchOtherDatabases,
  type Found,
} from './copies/other-databases';
import {
  addCampaign,
  rowIn,
  summaries,
  summariesBut,
  type Listener,
  type CampaignStore,
} from './copies/store';
import { appendLabel, storedLog, tellApart } from './copies/stored-log';

/** Every campaign in the data folder. Each failure has a message for the DM. */
export interface Library {
  /** The data folder's path. */
  readonly path: string;
  create(records: readonly LogRecord[]): Promise<CampaignSummary>;
  open(id: string): Log;
  rename(id: string, name: string): Promise<void>;
  bin(id: string): Promise<void>;
  unbin(id: string): Promise<void>;
  /** Erases a campaign in the bin for good, with its backups. */
  empty(id: string): Promise<void>;
  /** The campaign as one file, after checking both copies in full. */
  export(id: string, watch?: Watch): Promise<Blob>;
  /** Never overwrites. It can be cancelled until the whole file has been read. */
  import(file: Blob, watch?: Watch): Promise<CampaignSummary>;
  backups(id: string): Promise<Backup[]>;
  backUp(id: string, watch?: Watch): Promise<void>;
  /** Backs up the present, then goes back to the backup made `at` that time. */
  restore(id: string, at: number): Promise<CampaignSummary>;
  /**
   * Takes in what other programs have done to the folder; with `settled`, only what they have
   * finished doing. False if the host now has another folder, of which nothing is touched.
   */
  refresh(settled?: boolean): Promise<boolean>;
  /** What was found at launch in the databases of folders that are gone. */
  readonly found: readonly Found[];
  bringBack(found: Found): Promise<void>;
  decline(found: Found): Promise<void>;
}

/** The caller must be the folder's only writer: see `becomeWriter`. */
export async function openLibrary(
  folder: Folder,
  listener: Listener,
  jobs = jobsHere,
): Promise<Library> {
  const databases = await listDatabases();
  const enqueue = createQueue();
  const db = await openOwnDatabase(folder, databases);
  const store: CampaignStore = {
    db,
    campaigns: new Map(),
    held: new Map(),
    unconfirmed: new Map(),
    emptied: new Set(await emptiedIn(db)),
    enqueue,
    listener,
    jobs: (watch) => jobs(store, watch),
  };
  const check = folderCheck(store);
  const emptied = [...folder.emptied, ...(await emptiedBefore(store, folder, databases))];
  await check({ ...folder, emptied });

  return {
    path: folder.path,
    create: (records) =>
      enqueue(async () => {
        const history = [...seal(records.map(fresh))];
        campaignName(summaryOf(history).name, summaries(store));
        return addCampaign(store, history);
      }),
    open: (id) => storedLog(store, id),
    rename: (id, typed) =>
      enqueue(async () => {
        const name = campaignName(typed, summariesBut(store, id));
        if (name === rowIn(store, id).cover.name) return;
        await appendLabel(store, id, { type: 'CampaignRenamed', name });
      }),
    bin: (id) => enqueue(() => appendLabel(store, id, { type: 'CampaignBinned' })),
    unbin: (id) =>
      enqueue(async () => {
        await tellApart(store, id, 'restored');
        await appendLabel(store, id, { type: 'CampaignRestored' });
      }),
    empty: (id) => enqueue(() => emptyFromBin(store, id)),
    export: (id, watch) => enqueue(() => store.jobs(watch).export(id)),
    async import(file, watch) {
      checkFileSize(file.size);
      return enqueue(() => store.jobs(watch).import(file));
    },
    backups: host.backups,
    backUp: (id, watch) =>
      enqueue(async () => {
        await store.jobs(watch).repair(id, {});
        await host.backUp(id);
      }),
    restore: (id, at) => enqueue(() => store.jobs().restore(id, at)),
    refresh: (settled) =>
      enqueue(async () => {
        const now = await host.folder();
        if (now.id !== folder.id || now.path !== folder.path) return false;
        await check(now, settled);
        return true;
      }),
    found: await searchOtherDatabases(store, folder, databases),
    bringBack: (found) => enqueue(() => bringBack(store, found)),
    decline: (found) => enqueue(() => decline(store, found)),
  };
}
