<!-- @component A leg's country, fresh water and heat, and the starter tables that suit it. -->
<script lang="ts">
  import { findNamed } from '../../../src/base/fields';
  import { starterFor, type Starter } from '../../../src/model/tables/starters';
  import { currentCampaign } from '../../campaign/current.svelte';
  import { Button, Checkbox, formState, Select } from '../../ui';
  import { COUNTRY_OPTIONS } from './countries';
  import type { CellProps, LegInput } from './plan-views';

  let {
    leg = $bindable(),
    label,
    path,
    inputs,
  }: CellProps & { inputs: readonly LegInput[] } = $props();

  const campaign = currentCampaign();
  const form = formState();

  const starter = $derived(!leg.dayTable && leg.country && starterFor(leg.country));

  async function use({ day, night }: Starter): Promise<void> {
    const fresh = [day, night].filter(({ name }) => !findNamed(campaign.state.tables, name));
    const commands = fresh.map((table) => ({ type: 'SaveTable' as const, table }));
    if (commands.length > 0 && !(await form.run(() => campaign.give(...commands)))) return;
    leg.dayTable = day.name;
    leg.nightTable ??= night.name;
  }
</script>

<div class="row ground">
  {#if !inputs.some(({ setsCountry }) => setsCountry)}
    <Select
      label="{label} country"
      hideLabel
      name="{path}.country"
      options={[{ value: '' as const, label: 'Any country' }, ...COUNTRY_OPTIONS]}
      bind:value={() => leg.country ?? '', (country) => (leg.country = country || undefined)}
    />
  {/if}
  <Checkbox
    label="Fresh water"
    aria-label="{label}: fresh water"
    bind:checked={() => leg.water === true, (has) => (leg.water = has || undefined)}
  />
  <Checkbox
    label="Hot"
    aria-label="{label}: hot"
    bind:checked={() => leg.hot === true, (hot) => (leg.hot = hot || undefined)}
  />
  {#if starter}
    {const offered = $derived(starter)}
    <Button small variant="quiet" onclick={() => use(offered)}>
      Use the {offered.terrain.toLowerCase()} encounter tables
    </Button>
  {/if}
  {#if form.message}<span class="refusal" role="alert">{form.message}</span>{/if}
</div>

<style>
  .ground {
    --gap: var(--space-1) var(--space-3);
    --control: var(--control-sm);
    font-size: var(--text-sm);
  }

  .ground :global(select) {
    padding-block: 0;
  }
</style>
