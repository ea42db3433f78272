import { untrack } from 'svelte';
import { createQueue } from '../../../src/base/queue';
import { Refusal, refuse } from '../../../src/base/refusal';
import { commandFor } from '../../../src/projections/seats/command';
import { ownView, type Sitting } from '../../../src/projections/seats/own';
import type { TableNews, TableReply, TableShow } from '../../../src/projections/seats/wire';
import type { Campaign } from '../../campaign/current.svelte';
import { seated } from '../../campaign/seated.svelte';
import { shownToPlayers } from '../../parts/players/shown.svelte';
import { sendAnswers } from '../../parts/question/answering.svelte';
import { tableHost } from '../../storage/host/table';
import { journalReader } from './journal-reader';
import { table } from './table.svelte';

/** The DM's own screen is painted first. */
const AFTER_PAINT_MS = 60;
const RETRY_MS = 1_000;

type Posted = TableNews['proposals'][number];

/** Keeps the phones up to date and decides what they propose, while the calling component is there. */
export function serveSeats(campaign: Campaign): void {
  const { id } = campaign.summary;
  const shown = shownToPlayers(() => true);
  const read = journalReader(campaign);
  const [inTurn, inOrder] = [createQueue(), createQueue()];
  let line = { salt: crypto.randomUUID(), tip: campaign.head.tip };
  let sent: { show?: string; picture?: unknown } = {};

  /** Play that has left its line, by an undo or a replay, asks everything under new ids. */
  function saltNow(): string {
    const onward = campaign.recent.some(({ n }) => n === line.tip);
    line = { salt: onward ? line.salt : crypto.randomUUID(), tip: campaign.head.tip };
    return line.salt;
  }

  function sitting(who: string): Sitting {
    return { state: campaign.state, recent: campaign.recent, salt: saltNow(), who };
  }

  async function publish(): Promise<void> {
    const { view, picture } = shown;
    if (!view) return;
    const own = Object.fromEntries(seated.ids.map((who) => [who, ownView(sitting(who))]));
    const show = JSON.stringify({ view, own } satisfies TableShow);
    if (show !== sent.show) await tableHost.change(id, 'show', show);
    if (picture && picture !== sent.picture)
      await tableHost.change(id, 'picture', JSON.stringify(picture));
    sent = { show, picture };
  }

  /** A host that has stopped is noticed by `listen`, which then sends everything again. */
  const update = (): Promise<void> => inOrder(publish).catch(() => {});

  async function decide({ who, proposal }: Posted): Promise<TableReply> {
    if (proposal.kind === 'read') return { reading: await read(proposal.page) };
    await inTurn(async () => {
      // A replay cannot be stored on a campaign that has moved on.
      if (seated.contesting) refuse('The DM is settling a contest. Try again in a moment.');
      const command = commandFor(sitting(who), proposal);
      await sendAnswers(campaign, [command], command.type === 'Roll');
    });
    await update();
    return {};
  }

  async function answer(posted: Posted): Promise<void> {
    // Only a refusal is written for players. Any other error may name a file.
    const reply = await decide(posted).catch((error: unknown) => ({
      refusal: error instanceof Refusal ? error.message : 'That could not be saved. Tell the DM.',
    }));
    await tableHost.change(id, 'reply', JSON.stringify({ number: posted.number, reply }));
  }

  async function listen(signal: AbortSignal): Promise<void> {
    for (let count = 0, lost = false; !signal.aborted;) {
      try {
        if (lost) {
          await tableHost.change(id, 'open', 'resuming');
          [sent, lost] = [{}, false];
          void update();
        }
        const news = await tableHost.news(id, { count, status: table.status }, signal);
        if (signal.aborted) return;
        [count, table.status] = [news.count, news.status];
        for (const posted of news.proposals) answer(posted).catch(() => {});
        if (!news.status) return;
      } catch {
        lost = true;
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      }
    }
  }

  $effect(() => {
    void [campaign.head, seated.ids, shown.view, shown.picture];
    untrack(saltNow);
    const timer = setTimeout(update, AFTER_PAINT_MS);
    return () => clearTimeout(timer);
  });

  $effect(() => {
    const stop = new AbortController();
    void untrack(() => listen(stop.signal));
    return () => stop.abort();
  });
}
