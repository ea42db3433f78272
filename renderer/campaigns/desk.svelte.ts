import { createQueue } from '../../src/base/queue';
import type { CampaignSummary } from '../../src/log/format/summary';
import { closeCampaign, openCampaign, openedCampaign } from '../campaign/current.svelte';
import { host } from '../log/host';
import { openLibrary, type Library } from '../log/library';
import { reasonOf } from '../log/reason';
import type { Listener } from '../log/shelf';
import { becomeWriter } from '../log/writer';

export type Launch =
  | { phase: 'opening' | 'ready' }
  | { phase: 'waiting'; takeOver: () => void }
  | { phase: 'failed'; reason: string };

/** What lies before the DM: the library, the one open campaign, and what storage has to say. */
class Desk {
  launch = $state.raw<Launch>({ phase: 'opening' });
  summaries = $state.raw<CampaignSummary[]>([]);
  /** The open campaign's. */
  summary = $derived(this.summaries.find(({ id }) => id === openedCampaign()?.log.summary.id));
  notices = $state<string[]>([]);
  failing = $state<string>();
  mending = $state<number>();
  /** There from the moment that the launch is ready. */
  library!: Library;
}

export const desk = new Desk();

const LAST_OPENED = 'last-opened';

/** Opening takes time, and the campaign asked for last must be the one that stays open. */
const enqueue = createQueue();

const listener: Listener = {
  changed: (summaries) => (desk.summaries = summaries),
  notice: (message) => desk.notices.includes(message) || desk.notices.push(message),
  failing: (message) => (desk.failing = message),
  mending: (share) => (desk.mending = share),
  replaced: (id) =>
    enqueue(async () => {
      if (desk.summary?.id !== id) return;
      if (desk.summary.binned) closeCampaign();
      else await openCampaign(desk.library.open(id)).catch(giveUp);
    }),
};

function giveUp(error: unknown): void {
  closeCampaign();
  listener.notice(`The campaign could not be opened. ${reasonOf(error)}`);
}

export function switchCampaign(id: string): Promise<void> {
  return enqueue(async () => {
    if (desk.summary?.id !== id) await openCampaign(desk.library.open(id));
    localStorage.setItem(LAST_OPENED, id);
  });
}

/** Waits to be the only writer, checks every campaign, and opens the one that was open last. */
export async function launch(): Promise<void> {
  try {
    let folder = await host.folder();
    let waited = false;
    await becomeWriter(folder.id, {
      wait(takeOver) {
        waited = true;
        desk.launch = { phase: 'waiting', takeOver };
      },
      lost: () => location.reload(),
    });
    desk.launch = { phase: 'opening' };
    if (waited) folder = await host.folder();
    desk.library = await openLibrary(folder, listener);
    const kept = desk.summaries.filter(({ binned }) => !binned);
    const last = kept.find(({ id }) => id === localStorage.getItem(LAST_OPENED)) ?? kept[0];
    if (last) await switchCampaign(last.id).catch(giveUp);
    desk.launch = { phase: 'ready' };
  } catch (error) {
    desk.launch = { phase: 'failed', reason: reasonOf(error) };
  }
}
