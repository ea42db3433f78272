<script lang="ts">
  import type { Totals } from '../../src/timeline/rows';
  import { currentCampaign } from '../campaign/current.svelte';

  let { totals }: { totals: Totals } = $props();

  const campaign = currentCampaign();
  const { today, journeys, places } = $derived(campaign.state);
  const figures = $derived({
    'Miles travelled': Math.round(totals.miles),
    Journeys: journeys,
    'Days on the road': totals.days,
    'Days in all': today + 1,
    Encounters: totals.encounters,
    'Places mapped': places.length,
  });
</script>

<section aria-label="Campaign totals">
  <dl class="columns">
    {#each Object.entries(figures) as [name, figure] (name)}
      <div>
        <dt class="eyebrow">{name}</dt>
        <dd>{figure.toLocaleString('en-GB')}</dd>
      </div>
    {/each}
  </dl>
</section>

<style>
  dl {
    --column: 7rem;
    padding: var(--space-3);
    border-radius: var(--radius-lg);
    background: var(--spine);
    box-shadow: var(--shadow);
    outline: 1px solid color-mix(in srgb, var(--gilt) 45%, transparent);
    outline-offset: -5px;
    text-align: center;
  }

  div {
    display: flex;
    flex-direction: column-reverse;
  }

  dt {
    color: var(--spine-soft);
  }

  dd {
    color: var(--gilt);
    font: 500 2.25rem / 1.15 var(--serif);
    font-variant-numeric: lining-nums;
  }
</style>
