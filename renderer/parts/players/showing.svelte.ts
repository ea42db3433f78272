import { SvelteSet } from 'svelte/reactivity';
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
}
