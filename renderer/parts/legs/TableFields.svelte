<!-- @component Picks a leg's encounter tables. -->
<script lang="ts">
  import { currentCampaign } from '../../campaign/current.svelte';
  import { Select } from '../../ui';
  import type { DraftLeg } from './draft-leg';

  let { leg = $bindable(), path }: { leg: DraftLeg; path: string } = $props();

  const TIMES = [
    { field: 'dayTable', label: 'Encounters by day' },
    { field: 'nightTable', label: 'Encounters by night' },
  ] as const;

  const campaign = currentCampaign();
  const { tables } = $derived(campaign.state);

  function options(chosen?: string): { value: string; label: string }[] {
    const lost = chosen && !tables.some(({ name }) => name === chosen);
    return [
      { value: '', label: 'No table' },
      ...tables.map(({ name }) => ({ value: name, label: name })),
      ...(lost ? [{ value: chosen, label: `${chosen} (not found)` }] : []),
    ];
  }
</script>

{#each TIMES as { field, label } (field)}
  <Select
    {label}
    name="{path}.{field}"
    options={options(leg[field])}
    bind:value={() => leg[field] ?? '', (name) => (leg[field] = name || undefined)}
  />
{/each}
