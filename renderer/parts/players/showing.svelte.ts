import { SvelteSet } from 'svelte/reactivity';
import { playersView } from '../../../src/projections/players/view';
import { openedCampaign } from '../../campaign/current.svelte';
import { joinChannel, takeName, whenGone } from './channel';

/** The DM's side: keeps every players' window up to date. Called once, by the writing window. */
export function showPlayers(): void {
  const watchers = new SvelteSet<string>();
  let name = $state<string>();
  let sent: string | undefined;

  const send = joinChannel((message) => {
    if (message.kind !== 'watching' || watchers.has(message.from)) return;
    sent = undefined;
    watchers.add(message.from);
    whenGone(message.from, () => watchers.delete(message.from));
  });
  void takeName().then((taken) => (name = taken));
  send({ kind: 'calling' });

  $effect(() => {
    // With nobody watching, the campaign is never read, so play does not run this again.
    if (!name || watchers.size === 0) return;
    const campaign = openedCampaign();
    const view = campaign && playersView(campaign.state, campaign.recent);
    // A message that changed nothing would still tell that something happened unseen.
    const text = JSON.stringify(view);
    if (text !== sent) send({ kind: 'showing', from: name, view });
    sent = text;
  });
}
