import { createQueue } from '../../src/base/queue';
import { refuse } from '../../src/base/refusal';
import type { CampaignSummary } from '../../src/log/format/summary';
import { closeCampaign, openCampaign, openedCampaign } from '../campaign/current.svelte';
import { deleteDraftsOf, useDraftStore } from '../ui/drafts/store';
import { saveFile } from '../ui';
import type { Watch } from '../ui/browser/slices';
import { openDrafts } from './db/drafts';
import { host } from './host/host';
import { jobsAway } from './jobs/jobs-away';
import { openLibrary, type Library } from './library';
import type { Found } from './copies/other-databases';
import { reasonOf } from './host/reason';
import type { Listener } from './copies/store';
import { becomeWriter } from './writer';

type Launch =
  | { phase: 'opening' | 'ready' }
  | { phase: 'waiting'; takeOver: () => void }
  | { phase: 'failed'; reason: string };

/** A line of play that was kept as a named branch when two copies of a campaign were joined. */
export interface Parted {
  id: string;
  name: string;
  branch: string;
}

/** What views know of storage: the library, its campaigns, and what it has to report. */
class StorageState {
  launch = $state.raw<Launch>({ phase: 'opening' });
  summaries = $state.raw<CampaignSummary[]>([]);
  /** The open campaign's. */
  summary = $derived(this.summaries.find(({ id }) => id === openedCampaign()?.log.summary.id));
  notices = $state<string[]>([]);
  parted = $state.raw<Parted[]>([]);
  found = $state.raw<readonly Found[]>([]);
  failing = $state<string>();
  repairing = $state<number>();
  /** Calls off that check, if the DM asked for it. */
  cancel = $state.raw<() => void>();
  /** There from the moment that the launch is ready. */
  library!: Library;
}

export const storage = new StorageState();

const LAST_OPENED = 'last-opened';
const LOOK_EVERY_MS = 3_000;

/** Opening takes time, and the campaign asked for last must be the one that stays open. */
const enqueue = createQueue();

const listener: Listener = {
  changed: (summaries) => (storage.summaries = summaries),
  notice: (message) => storage.notices.includes(message) || storage.notices.push(message),
  parted: ({ id, name }, branch) => (storage.parted = [...storage.parted, { id, name, branch }]),
  failing: (message) => (storage.failing = message),
  repairing: (share) => (storage.repairing = share),
  emptied(id) {
    if (storage.summary?.id === id) closeCampaign();
    storage.found = storage.found.filter((found) => found.id !== id);
    storage.parted = storage.parted.filter((parted) => parted.id !== id);
    deleteDraftsOf(id);
  },
  replaced: (id) =>
    enqueue(async () => {
      if (storage.summary?.id !== id) return;
      if (storage.summary.binned) closeCampaign();
      else await openCampaign(storage.library.open(id)).catch(giveUp);
    }),
};

function giveUp(error: unknown): void {
  closeCampaign();
  listener.notice(`The campaign could not be opened. ${reasonOf(error)}`);
}

export function switchCampaign(id: string): Promise<void> {
  return enqueue(async () => {
    if (storage.summary?.id !== id) await openCampaign(storage.library.open(id));
    localStorage.setItem(LAST_OPENED, id);
  });
}

/** Goes by the branch's name, since a later join may have given its entries other numbers. */
export async function switchToParted({ id, branch }: Parted): Promise<void> {
  await switchCampaign(id);
  const names = Object.entries(storage.summary?.branchNames ?? {});
  const [entry] =
    names.findLast(([, name]) => name === branch) ??
    refuse('That branch has another name now. Look for it in the history.');
  await openedCampaign()?.switchTo(Number(entry));
}

export async function bringBack(wanted: readonly Found[]): Promise<void> {
  for (const found of wanted) {
    await storage.library.bringBack(found);
    storage.found = storage.found.filter(({ id }) => id !== found.id);
  }
  await openLastCampaign();
}

export async function declineFound(): Promise<void> {
  storage.found = storage.found.map((found) => ({ ...found, declined: true }));
  for (const found of storage.found) await storage.library.decline(found);
}

async function openLastCampaign(): Promise<void> {
  const kept = storage.summaries.filter(({ binned }) => !binned);
  const last = kept.find(({ id }) => id === localStorage.getItem(LAST_OPENED)) ?? kept[0];
  if (last && !openedCampaign()) await switchCampaign(last.id).catch(giveUp);
}

/** A sync tool may replace a file at any time. A host that has stopped is met at the next action. */
function watchFolder(): void {
  let looking = false;
  async function look(settled: boolean): Promise<void> {
    if (document.hidden || (looking && settled)) return;
    looking = true;
    const sameFolder = await storage.library.refresh(settled).catch(() => true);
    looking = false;
    if (!sameFolder) location.reload();
  }
  window.addEventListener('focus', () => look(false));
  document.addEventListener('visibilitychange', () => look(false));
  setInterval(() => look(true), LOOK_EVERY_MS);
}

async function restoreDrafts(): Promise<void> {
  const campaign = (): string | undefined => openedCampaign()?.log.summary.id;
  const failed = (error: unknown): void =>
    listener.notice(`What you type but do not save will not outlast a restart. ${reasonOf(error)}`);
  try {
    useDraftStore({ ...(await openDrafts(failed)), campaign });
  } catch (error) {
    useDraftStore({ drafts: new Map(), campaign, write() {} });
    failed(error);
  }
}

/** Waits to be the only writer, checks every campaign, and opens the one that was open last. */
export async function launch(): Promise<void> {
  try {
    let folder = await host.folder();
    let waited = false;
    await becomeWriter(folder.id, {
      wait(takeOver) {
        waited = true;
        storage.launch = { phase: 'waiting', takeOver };
      },
      lost: () => location.reload(),
    });
    storage.launch = { phase: 'opening' };
    if (waited) folder = await host.folder();
    storage.library = await openLibrary(folder, listener, jobsAway);
    await restoreDrafts();
    storage.found = storage.library.found;
    await openLastCampaign();
    storage.launch = { phase: 'ready' };
    watchFolder();
  } catch (error) {
    storage.launch = { phase: 'failed', reason: reasonOf(error) };
  }
}

/** Says whether the work was done, or cancelled. */
async function unlessCancelled(work: (watch: Watch) => Promise<void>): Promise<boolean> {
  const stop = new AbortController();
  storage.cancel = () => stop.abort();
  try {
    await work({ signal: stop.signal });
    return true;
  } catch (error) {
    if (error !== stop.signal.reason) throw error;
    return false;
  } finally {
    storage.cancel = undefined;
  }
}

export async function exportCampaign({ id, name }: CampaignSummary): Promise<void> {
  await unlessCancelled(async (watch) =>
    saveFile(name, 'jsonl', await storage.library.export(id, watch)),
  );
}

export const backUpCampaign = (id: string): Promise<boolean> =>
  unlessCancelled((watch) => storage.library.backUp(id, watch));
