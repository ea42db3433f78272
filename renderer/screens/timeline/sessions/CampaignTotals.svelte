<script lang="ts">
  import type { Totals } from '../../../../src/projections/timeline/index/rows';
  import { currentCampaign } from '../../../campaign/current.svelte';

  let { totals }: { totals: Totals } = $props();

  const campaign = currentCampaign();
  const { today, journeys, recorded, places } = $derived(campaign.state);
  const figures = $derived<[number, string, string?][]>([
    [Math.round(totals.miles), 'Mile', 'travelled'],
    [journeys + recorded.length, 'Journey'],
    [totals.days, 'Day', 'on the road'],
    [today + 1 - Math.min(0, ...recorded.map(({ from }) => from)), 'Day', 'in all'],
    [totals.encounters, 'Encounter'],
    [places.length, 'Place', 'mapped'],
  ]);
</script>

<section aria-label="Campaign totals">
  <dl class="columns">
    {#each figures as [figure, noun, rest], index (index)}
      <div>
        <dt class="eyebrow">{noun}{figure === 1 ? '' : 's'} {rest}</dt>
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
