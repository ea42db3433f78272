<script lang="ts">
  import { tick } from 'svelte';
  import { nextSession } from '../../../src/engine/state/state';
  import { currentCampaign } from '../../campaign/current.svelte';
  import { Button } from '../../ui';
  import Indexed from '../timeline/Indexed.svelte';
  import EndDialog from './EndDialog.svelte';
  import TitleDialog from './TitleDialog.svelte';

  let { onstarted }: { onstarted?: () => void } = $props();

  const campaign = currentCampaign();
  const { number, open } = $derived(campaign.state.session);
  let ending = $state(false);
  let starting = $state(false);
  let row: HTMLElement;

  async function closed(): Promise<void> {
    ending = false;
    await tick();
    if (!open) row.querySelector('button')?.focus();
  }
</script>

<div class="row" bind:this={row}>
  <Button variant={open ? undefined : 'primary'} onclick={() => (starting = true)}>
    Start session {nextSession(campaign.state)}
  </Button>
  {#if open}<Button onclick={() => (ending = true)}>End session {number}</Button>{/if}
</div>
{#if ending}
  <Indexed>
    {#snippet children(timeline)}<EndDialog {timeline} onclose={closed} />{/snippet}
  </Indexed>
{/if}
{#if starting}<TitleDialog onsaved={onstarted} onclose={() => (starting = false)} />{/if}
