<!-- @component The planner's fields for one leg, in a column. -->
<script lang="ts">
  import { counted } from '../../../../src/base/phrases';
  import type { DraftLeg } from '../../../parts/legs/draft-leg';
  import GroundFields from '../../../parts/legs/GroundFields.svelte';
  import LandCell from '../../../parts/legs/LandCell.svelte';
  import type { LegInput } from '../../../parts/legs/plan-views';
  import StopFields from '../../../parts/legs/StopFields.svelte';
  import TableFields from '../../../parts/legs/TableFields.svelte';
  import { Button, NumberField, TextField } from '../../../ui';

  interface Props {
    leg: DraftLeg;
    index: number;
    inputs: readonly LegInput[];
    measured: number | undefined;
  }

  let { leg = $bindable(), index, inputs, measured }: Props = $props();

  const label = $derived(`Leg ${index + 1}`);
  const path = $derived(`legs.${index}`);
</script>

<div class="fields">
  <div class="wide naming">
    <TextField
      label="{label} name"
      hideLabel
      name="{path}.name"
      placeholder="Name this leg"
      bind:value={leg.name}
    />
    <NumberField
      label="{label} miles"
      hideLabel
      name="{path}.miles"
      placeholder="Miles"
      bind:value={leg.miles}
    />
  </div>
  {#if measured !== undefined && measured !== leg.miles}
    <div class="wide row">
      <small class="muted">The line measures {counted(measured, 'mile')}.</small>
      <Button small onclick={() => (leg.miles = measured)}>Use that</Button>
    </div>
  {/if}
  {#each [...inputs, { heading: 'Land', cell: LandCell }] as input, place (input.heading)}
    <!-- The land's names are the longest, so it has a row to itself. -->
    <div class={{ wide: place === inputs.length }}>
      <span class="label" aria-hidden="true">{input.heading}</span>
      <input.cell bind:leg {label} {path} />
    </div>
  {/each}
  <div class="wide"><GroundFields bind:leg {label} {path} {inputs} /></div>
  <div class="wide fields"><TableFields bind:leg {path} /></div>
  <StopFields bind:leg {path} />
</div>

<style>
  .fields {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-1) var(--space-2);
  }

  .wide {
    grid-column: 1 / -1;
  }

  .naming {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 4.25rem;
    gap: var(--space-2);
  }

  .fields :global(.named) {
    display: grid;
    gap: var(--space-1);
  }

  .fields :global(.label) {
    font-size: var(--text-xs);
  }
</style>
