<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import type { Session } from '../../../src/projections/timeline/index/rows';
  import { recapOf } from '../../../src/projections/timeline/stories';
  import { currentCampaign } from '../../campaign/current.svelte';
  import { Button, copyText } from '../../ui';
  import { loaded } from '../timeline/loading.svelte';

  let { session }: { session: Session } = $props();

  const campaign = currentCampaign();
  const recap = loaded(async () =>
    (await recapOf(campaign.log, session, campaign.state.reckoning, campaign.state.reworded)).join(
      ' ',
    ),
  );
</script>

{#if recap.value}
  {const text = $derived(recap.value)}
  <p class="prose" dir="auto">{text}</p>
  <div class="row">
    <Button small icon={Copy} onclick={() => copyText(text)}>Copy</Button>
    <small class="muted">It holds no secrets, and can be read aloud.</small>
  </div>
{:else if !recap.busy}
  <p class="muted">There is nothing to tell the players of this game session.</p>
{/if}

<style>
  .prose {
    font-size: 1.25rem;
  }

  .prose::first-letter {
    margin-inline-end: 0.15em;
    color: var(--accent);
    initial-letter: 2;
  }
</style>
