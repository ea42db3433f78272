import type { Cover } from '../../src/log/cover';
import { takeTurns } from '../../src/turns';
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
  covers = $state.raw<Cover[]>([]);
  /** The open campaign's. */
  cover = $derived(this.covers.find(({ id }) => id === openedCampaign()?.log.cover.id));
  notices = $state<string[]>([]);
  failing = $state<string>();
  mending = $state<number>();
  /** There from the moment that the launch is ready. */
  library!: Library;
}

export const desk = new Desk();

const LAST_OPENED = 'last-opened';

/** Opening takes time, and the campaign asked for last must be the one that stays open. */
const inTurn = takeTurns();

const listener: Listener = {
  changed: (covers) => (desk.covers = covers),
  notice: (message) => desk.notices.includes(message) || desk.notices.push(message),
  failing: (message) => (desk.failing = message),
  mending: (share) => (desk.mending = share),
  replaced: (id) =>
    inTurn(async () => {
      if (desk.cover?.id !== id) return;
      if (desk.cover.binned) closeCampaign();
      else await openCampaign(desk.library.open(id)).catch(giveUp);
    }),
};

function giveUp(error: unknown): void {
  closeCampaign();
  listener.notice(`The campaign could not be opened. ${reasonOf(error)}`);
}

export function switchCampaign(id: string): Promise<void> {
  return inTurn(async () => {
    if (desk.cover?.id !== id) await openCampaign(desk.library.open(id));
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
    const kept = desk.covers.filter(({ binned }) => !binned);
    const last = kept.find(({ id }) => id === localStorage.getItem(LAST_OPENED)) ?? kept[0];
    if (last) await switchCampaign(last.id).catch(giveUp);
    desk.launch = { phase: 'ready' };
  } catch (error) {
    desk.launch = { phase: 'failed', reason: reasonOf(error) };
  }
}
