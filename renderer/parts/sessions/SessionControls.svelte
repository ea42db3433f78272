<script lang="ts">
  import { currentCampaign } from '../../campaign/current.svelte';
  import { Button, formState, Notice, toast } from '../../ui';
  import TitleDialog from './TitleDialog.svelte';

  let { onstarted }: { onstarted?: () => void } = $props();

  const campaign = currentCampaign();
  const { number, open } = $derived(campaign.state.session);
  const ending = formState();
  let starting = $state(false);
  let row: HTMLElement;

  async function end(): Promise<void> {
    await campaign.give({ type: 'EndSession' });
    toast(`Game session ${number} has ended.`);
    row.querySelector('button')?.focus();
  }
</script>

<div class="row" bind:this={row}>
  <Button variant={open ? undefined : 'primary'} onclick={() => (starting = true)}>
    Start session {number + 1}
  </Button>
  {#if open}<Button onclick={() => ending.run(end)}>End session {number}</Button>{/if}
</div>
{#if ending.message}<Notice tone="bad">{ending.message}</Notice>{/if}
{#if starting}<TitleDialog onsaved={onstarted} onclose={() => (starting = false)} />{/if}
