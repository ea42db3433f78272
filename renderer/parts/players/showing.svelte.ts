import { untrack } from 'svelte';
import { SvelteSet } from 'svelte/reactivity';
import { openedCampaign } from '../../campaign/current.svelte';
import { joinChannel, takeName, whenGone } from './channel';
import { shownToPlayers } from './shown.svelte';

/** The DM's side: keeps every players' window up to date. Called once, by the writing window. */
export function showPlayers(): void {
  const watchers = new SvelteSet<string>();
  let name = $state<string>();
  let sent: string | undefined;
  const shown = shownToPlayers(() => watchers.size > 0);

  const send = joinChannel((message) => {
    if (message.kind !== 'watching' || watchers.has(message.from)) return;
    sent = undefined;
    watchers.add(message.from);
    whenGone(message.from, () => watchers.delete(message.from));
  });
  void takeName().then((taken) => (name = taken));
  send({ kind: 'calling' });

  $effect(() => {
    if (!name || watchers.size === 0) return;
    const { view } = shown;
    // A message that changed nothing would still tell that something happened unseen.
    const text = JSON.stringify(view);
    if (text !== sent) send({ kind: 'showing', from: name, view });
    sent = text;
  });

  $effect(() => {
    if (watchers.size > 0 && shown.picture) send({ kind: 'picture', picture: shown.picture });
  });

  // As text, so that the pictures are sent again only when they are others.
  const portraits = $derived(
    watchers.size > 0 ? (shown.view?.met.flatMap(({ picture }) => picture ?? []).join() ?? '') : '',
  );
  $effect(() => {
    const log = portraits && watchers.size > 0 && untrack(() => openedCampaign()?.log);
    if (!log) return undefined;
    let wanted = true;
    void Promise.all(portraits.split(',').map((hash) => log.image(hash))).then((images) => {
      const sources = images.flatMap((it) =>
        it ? [[it.hash, `data:${it.mime};base64,${it.data}`] as const] : [],
      );
      if (wanted) send({ kind: 'portraits', sources: Object.fromEntries(sources) });
    });
    return () => (wanted = false);
  });
}
