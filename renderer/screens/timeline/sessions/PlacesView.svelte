<script lang="ts">
  import MapIcon from '@lucide/svelte/icons/map';
  import { dateText } from '../../../../src/model/calendar/reckoning';
  import type { Timeline } from '../../../../src/projections/timeline/timeline';
  import { currentCampaign } from '../../../campaign/current.svelte';
  import { hrefTo } from '../../../navigation/router.svelte';
  import { Button, Card, Empty } from '../../../ui';
  import CampaignTotals from './CampaignTotals.svelte';

  let { timeline }: { timeline: Timeline } = $props();

  const AT_A_TIME = 48;

  const campaign = currentCampaign();
  const { places, reckoning } = $derived(campaign.state);
  let shown = $state(AT_A_TIME);
  const latest = $derived(places.toSorted((a, b) => b.mappedOn - a.mappedOn).slice(0, shown));
</script>

<CampaignTotals totals={timeline.totals} />
{#if places.length === 0}
  <Empty title="No places mapped yet" icon={MapIcon}>
    Name a Cartographer on a day-by-day journey. Each leg that they map is kept here, with the lore
    that they learnt.
  </Empty>
{:else}
  <div class="columns">
    {#each latest as { name, mappedOn, lore } (name)}
      <Card title={name}>
        {#if lore}
          <p class="lore" dir="auto">{lore}</p>
        {:else}
          <p class="muted">No lore was learnt.</p>
        {/if}
        <small class="muted">
          Mapped on <a href={hrefTo('timeline', { day: mappedOn })}>
            {dateText(reckoning, mappedOn)}
          </a>
        </small>
      </Card>
    {/each}
  </div>
  {#if shown < places.length}
    <div><Button repeats onclick={() => (shown += AT_A_TIME)}>Show more places</Button></div>
  {/if}
{/if}

<style>
  .columns {
    --column: 18rem;
    align-items: stretch;
  }

  .lore {
    font: italic 1.0625rem / 1.4 var(--serif);
    white-space: pre-wrap;
  }

  small {
    margin-top: auto;
  }
</style>
