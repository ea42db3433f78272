<script lang="ts">
  import { WAYS, type Leg } from '../../../src/model/route/leg';
  import type { CellProps } from '../../parts/legs/plan-views';
  import { NumberField, Select } from '../../ui';

  let { leg = $bindable(), label, path }: CellProps = $props();

  let typing = $state(false);
  // Upstream keeps its name at any speed, which is the DM's to say.
  const picked = $derived(
    WAYS.find(({ id, speed }) =>
      leg.way === 'upstream'
        ? id === leg.way
        : !typing && speed === leg.speed && id === (leg.way ?? id),
    ),
  );

  function pick(way: Leg['way'] | null): void {
    typing = way === null;
    leg.way = way ?? undefined;
    leg.speed = WAYS.find(({ id }) => id === way)?.speed ?? leg.speed;
  }
</script>

<div class="named">
  <Select
    label="{label} way"
    hideLabel
    options={[
      ...WAYS.map((way) => ({
        value: way.id,
        label:
          way === picked
            ? way.name.replace('river, ', '')
            : `${way.name}: ${way.speed}${'fastest' in way ? ` to ${way.fastest}` : ''} miles a day`,
      })),
      { value: null, label: picked ? 'other: type any speed' : 'speed' },
    ]}
    bind:value={() => picked?.id ?? null, pick}
  />
  {#if !picked || 'fastest' in picked}
    <NumberField
      label="{label} miles a day"
      hideLabel
      title="Miles a day"
      name="{path}.speed"
      onfocusin={() => (typing = true)}
      bind:value={leg.speed}
    />
  {/if}
</div>
