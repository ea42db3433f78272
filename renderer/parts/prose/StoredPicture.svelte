<!-- @component A picture from the campaign's log, or its description if the log lacks it. -->
<script lang="ts">
  import { currentCampaign } from '../../campaign/current.svelte';
  import { pictureSource } from '../pictures/picture-source';

  let { address, alt }: { address: string; alt: string } = $props();

  const campaign = currentCampaign();
</script>

{#await pictureSource(campaign.log, address) then src}
  {#if src}<img {src} {alt} />{:else}<span class="muted">({alt || 'Picture'})</span>{/if}
{/await}

<style>
  img {
    display: block;
    max-width: 100%;
    max-height: 22rem;
    margin: var(--space-2) auto;
    padding: var(--space-1);
    border: 1px solid var(--line-strong);
    background: var(--paper);
    break-inside: avoid;
  }
</style>
