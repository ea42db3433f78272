<script lang="ts">
  import { findNamed } from '../../../src/base/fields';
  import { dateText } from '../../../src/model/calendar/reckoning';
  import { currentCampaign } from '../../campaign/current.svelte';
  import { hrefTo } from '../../navigation/router.svelte';
  import GroundFields from '../../parts/legs/GroundFields.svelte';
  import type { CellProps, LegInput } from '../../parts/legs/plan-views';
  import StopFields from '../../parts/legs/StopFields.svelte';
  import TableFields from '../../parts/legs/TableFields.svelte';
  import { TextField } from '../../ui';

  let {
    leg = $bindable(),
    label,
    path,
    inputs,
  }: CellProps & { inputs: readonly LegInput[] } = $props();

  const campaign = currentCampaign();
  const { places, reckoning, tables } = $derived(campaign.state);
  const place = $derived(findNamed(places, leg.name));
</script>

<div class="details">
  <div class="ground"><GroundFields bind:leg {label} {path} {inputs} /></div>
  <TableFields bind:leg {path} />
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
    <a href={hrefTo('tables')}>{tables.length > 0 ? 'See the' : 'Add'} encounter tables</a>.
    {#if place}
      This place was mapped on {dateText(reckoning, place.mappedOn)}: the Guide has advantage here,
      day by day.
    {/if}
  </small>
  <StopFields bind:leg {path} />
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

  .ground {
    grid-column: 1 / -1;
  }

  .lore {
    grid-row: span 2;
  }

  small {
    grid-column: span 2;
  }
</style>
