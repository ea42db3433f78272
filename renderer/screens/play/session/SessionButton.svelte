<!-- @component For the play screen: the present game session. It loads the rest when it is opened. -->
<script lang="ts">
  import Bookmark from '@lucide/svelte/icons/bookmark';
  import { currentCampaign } from '../../../campaign/current.svelte';
  import { shortcut } from '../../../navigation/shortcuts.svelte';
  import { Button } from '../../../ui';

  const campaign = currentCampaign();
  const { number, open } = $derived(campaign.state.session);
  let opened = $state(false);

  shortcut({ keys: ['p'], does: 'Previously: the game session', run: () => (opened = true) });
</script>

<Button
  small
  icon={Bookmark}
  title="The recap, and the game session (P)"
  onclick={() => (opened = true)}
>
  {open ? `Session ${number}` : number > 0 ? 'Previously' : 'Session'}
</Button>
{#if opened}
  {#await import('./PreviouslyDialog.svelte') then dialog}
    <dialog.default onclose={() => (opened = false)} />
  {/await}
{/if}
