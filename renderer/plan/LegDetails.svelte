<script lang="ts">
  import { dateText } from '../../src/calendar/reckoning';
  import { findNamed } from '../../src/campaign/saved';
  import { currentCampaign } from '../campaign/current.svelte';
  import { hrefTo } from '../shell/router.svelte';
  import { Select, TextField } from '../ui';
  import type { DraftLeg } from './draft-leg';

  let { leg = $bindable(), path }: { leg: DraftLeg; path: string } = $props();

  const TIMES = [
    { field: 'dayTable', label: 'Encounters by day' },
    { field: 'nightTable', label: 'Encounters by night' },
  ] as const;

  const campaign = currentCampaign();
  const { tables, places, reckoning } = $derived(campaign.state);
  const place = $derived(findNamed(places, leg.name));

  function options(chosen?: string): { value: string; label: string }[] {
    const lost = chosen && !tables.some(({ name }) => name === chosen);
    return [
      { value: '', label: 'No table' },
      ...tables.map(({ name }) => ({ value: name, label: name })),
      ...(lost ? [{ value: chosen, label: `${chosen} (not found)` }] : []),
    ];
  }
</script>

<div class="details">
  {#each TIMES as { field, label } (field)}
    <Select
      {label}
      name="{path}.{field}"
      options={options(leg[field])}
      bind:value={() => leg[field] ?? '', (name) => (leg[field] = name || undefined)}
    />
  {/each}
  <div class="lore">
    <TextField
      label="Plants, creatures and history"
      name="{path}.lore"
      rows={2}
      hint="Yours alone, until the Cartographer passes by 5."
      bind:value={leg.lore}
    />
  </div>
  <small class="muted">
    {#if place}
      Mapped on {dateText(reckoning, place.mappedOn)}: the Guide has advantage here, day by day.
    {:else}
      Not mapped yet.
    {/if}
    <a href={hrefTo('tables')}>Add encounter tables</a>
  </small>
</div>

<style>
  .details {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(0, 1fr) minmax(0, 2fr);
    gap: var(--space-1) var(--space-3);
    margin-bottom: var(--space-1);
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
    background: var(--paper-sunk);
  }

  .lore {
    grid-row: span 2;
  }

  small {
    grid-column: span 2;
  }
</style>
