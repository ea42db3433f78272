<!-- @component The places on a leg. Nothing, in a campaign that has none. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { pageById } from '../../../src/model/world/directory';
  import { currentCampaign } from '../../campaign/current.svelte';
  import { Button, NumberField, Select } from '../../ui';
  import type { DraftLeg } from './draft-leg';

  let { leg = $bindable(), path }: { leg: DraftLeg; path: string } = $props();

  const campaign = currentCampaign();
  const places = $derived(campaign.state.pages.filter(({ kind }) => kind === 'place'));
  let adding = $state<number>();

  function add(): void {
    if (adding !== undefined) leg.stops = [...(leg.stops ?? []), { page: adding }];
    adding = undefined;
  }

  function remove(index: number): void {
    const rest = leg.stops?.toSpliced(index, 1);
    leg.stops = rest?.length ? rest : undefined;
  }
</script>

{#if places.length > 0 || leg.stops}
  <div class="row stops">
    {#each leg.stops ?? [] as stop, index (stop)}
      {const name = $derived(pageById(campaign.state, stop.page)?.name ?? 'A place that is gone')}
      <div class="stop">
        <NumberField
          label="{name}, at mile"
          name="{path}.stops.{index}.mile"
          placeholder="The leg’s end"
          hint={(stop.mile ?? 0) > (leg.miles ?? Infinity)
            ? 'That is past the leg’s end.'
            : undefined}
          bind:value={stop.mile}
        />
        <Button
          variant="quiet"
          icon={X}
          label="Do not stop at {name}"
          onclick={() => remove(index)}
        />
      </div>
    {/each}
    <div class="stop">
      <Select
        label="A place on this leg"
        options={[
          { value: undefined, label: 'Choose a place' },
          ...places.map(({ id, name }) => ({ value: id, label: name })),
        ]}
        bind:value={adding}
      />
      <Button onclick={add}>Add stop</Button>
    </div>
  </div>
{/if}

<style>
  .stops {
    --gap: var(--space-1) var(--space-3);
    grid-column: 1 / -1;
    align-items: end;
  }

  .stop {
    display: grid;
    grid-template-columns: minmax(0, 11rem) auto;
    align-items: end;
    gap: var(--space-1);
  }
</style>
