import { createQueue } from '../../src/base/queue';
import type { CampaignSummary } from '../../src/log/format/summary';
import { closeCampaign, openCampaign, openedCampaign } from '../campaign/current.svelte';
import { useDraftStore } from '../ui/drafts/store';
import { saveFile } from '../ui';
import { openDrafts } from './drafts';
import { host } from './host';
import { openLibrary, type Library } from './library';
import { reasonOf } from './reason';
import type { Listener } from './store';
import { becomeWriter } from './writer';

type Launch =
  | { phase: 'opening' | 'ready' }
  | { phase: 'waiting'; takeOver: () => void }
  | { phase: 'failed'; reason: string };

/** What views know of storage: the library, its campaigns, and what it has to report. */
class StorageState {
  launch = $state.raw<Launch>({ phase: 'opening' });
  summaries = $state.raw<CampaignSummary[]>([]);
  /** The open campaign's. */
  summary = $derived(this.summaries.find(({ id }) => id === openedCampaign()?.log.summary.id));
  notices = $state<string[]>([]);
  failing = $state<string>();
  repairing = $state<number>();
  /** There from the moment that the launch is ready. */
  library!: Library;
}

export const storage = new StorageState();

const LAST_OPENED = 'last-opened';

/** Opening takes time, and the campaign asked for last must be the one that stays open. */
const enqueue = createQueue();

const listener: Listener = {
  changed: (summaries) => (storage.summaries = summaries),
  notice: (message) => storage.notices.includes(message) || storage.notices.push(message),
  failing: (message) => (storage.failing = message),
  repairing: (share) => (storage.repairing = share),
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

async function restoreDrafts(folderId: string): Promise<void> {
  const campaign = (): string | undefined => openedCampaign()?.log.summary.id;
  const failed = (error: unknown): void =>
    listener.notice(`What you type but do not save will not outlast a restart. ${reasonOf(error)}`);
  try {
    useDraftStore({ ...(await openDrafts(folderId, failed)), campaign });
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
    storage.library = await openLibrary(folder, listener);
    await restoreDrafts(folder.id);
    const kept = storage.summaries.filter(({ binned }) => !binned);
    const last = kept.find(({ id }) => id === localStorage.getItem(LAST_OPENED)) ?? kept[0];
    if (last) await switchCampaign(last.id).catch(giveUp);
    storage.launch = { phase: 'ready' };
  } catch (error) {
    storage.launch = { phase: 'failed', reason: reasonOf(error) };
  }
}

export async function exportCampaign({ id, name }: CampaignSummary): Promise<void> {
  saveFile(name, 'jsonl', await storage.library.export(id));
}
