<script lang="ts">
  import type { State } from '../../../src/engine/state/state';
  import { dateText } from '../../../src/model/calendar/reckoning';
  import { currentCampaign } from '../../campaign/current.svelte';
  import { hrefTo } from '../../navigation/router.svelte';

  let { leg }: { leg: State['places'][number] } = $props();

  const campaign = currentCampaign();
  const date = $derived(dateText(campaign.state.reckoning, leg.mappedOn));
</script>

<div>
  {#if leg.lore}
    <p class="prose" dir="auto">{leg.lore}</p>
  {:else}
    <p class="muted">No lore was learnt.</p>
  {/if}
  <small class="muted">
    Mapped on <a href={hrefTo('timeline', { day: leg.mappedOn })}>{date}</a>
  </small>
</div>

<style>
  .prose {
    font-style: italic;
    white-space: pre-wrap;
  }
</style>
