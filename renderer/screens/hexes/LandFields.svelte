<!-- @component What a brush or a hex has of a leg, in the planner's own fields. -->
<script lang="ts">
  import type { Land } from '../../../src/model/hex/grid';
  import type { DraftLeg } from '../../parts/legs/draft-leg';
  import GroundFields from '../../parts/legs/GroundFields.svelte';
  import TableFields from '../../parts/legs/TableFields.svelte';
  import { Checkbox, NumberField, TextField } from '../../ui';

  let { land = $bindable(), path }: { land: DraftLeg & Land; path: string } = $props();

  const TICKS = [
    { field: 'difficult', label: 'Difficult' },
    { field: 'road', label: 'A road' },
    { field: 'impassable', label: 'Impassable' },
  ] as const;
</script>

<div class="row ticks">
  <NumberField label="DC" name="{path}.dc" bind:value={land.dc} />
  {#each TICKS as { field, label } (field)}
    <Checkbox
      {label}
      bind:checked={() => land[field] === true, (ticked) => (land[field] = ticked === true)}
    />
  {/each}
</div>
<GroundFields bind:leg={land} label="Its" {path} inputs={[]} />
<div class="columns"><TableFields bind:leg={land} {path} /></div>
<TextField
  label="Lore, for a Cartographer to learn"
  name="{path}.lore"
  rows={2}
  bind:value={() => land.lore ?? '', (lore) => (land.lore = lore || undefined)}
/>

<style>
  .ticks {
    align-items: end;
    gap: var(--space-4);

    > :global(:first-child) {
      width: 5rem;
    }
  }
</style>
