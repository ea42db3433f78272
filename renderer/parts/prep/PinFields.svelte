<script lang="ts">
  import { findNamed } from '../../../src/base/fields';
  import { totalMiles } from '../../../src/model/route/leg';
  import { counted } from '../../../src/base/phrases';
  import { currentCampaign } from '../../campaign/current.svelte';
  import { Checkbox, NumberField, Segmented, Select, TextField } from '../../ui';
  import DateField from '../date/DateField.svelte';
  import type { PinDraft } from './pin-draft';

  let { pin = $bindable() }: { pin: PinDraft } = $props();

  const KINDS: { value: PinDraft['at']; label: string }[] = [
    { value: 'mile', label: 'A mile' },
    { value: 'leg', label: 'A leg' },
    { value: 'day', label: 'A journey’s day' },
    { value: 'date', label: 'A date' },
    { value: 'place', label: 'A place' },
    { value: 'hex', label: 'A hex' },
    { value: 'call', label: 'Nothing' },
  ];

  const id = $props.id();
  const campaign = currentCampaign();
  const { journey, routes, pages, reckoning, grids = [] } = $derived(campaign.state);
  const ways = $derived(journey ? [journey, ...routes] : routes);
  const way = $derived(findNamed(ways, pin.journey));
  const places = $derived(pages.filter(({ kind }) => kind === 'place'));
  const names = (list: readonly { name: string }[]): string[] => [
    ...new Set(list.map(({ name }) => name)),
  ];

  $effect(() => {
    if (pin.at === 'hex') pin.grid ??= journey?.exploring?.grid ?? grids[0]?.id;
  });
</script>

<Segmented
  label="Pinned to"
  small
  options={grids.length > 0 ? KINDS : KINDS.filter(({ value }) => value !== 'hex')}
  bind:value={pin.at}
/>
{#if pin.at === 'date'}
  <DateField label="Date" name="prepared.pin.day" {reckoning} bind:value={pin.date} />
  <Checkbox label="Every year" bind:checked={pin.yearly} />
{:else if pin.at === 'place'}
  <Select
    label="Place"
    name="prepared.pin.page"
    hint={places.length > 0
      ? 'It comes when the party next reaches the place, as a stop on its route.'
      : 'Make a place on the World screen first.'}
    options={[
      { value: undefined, label: 'Choose a place' },
      ...places.map(({ id, name }) => ({ value: id, label: name })),
    ]}
    bind:value={pin.page}
  />
  <Checkbox label="On every visit" bind:checked={pin.everyVisit} />
{:else if pin.at === 'hex'}
  <div class="columns">
    <TextField
      label="Hex"
      name="prepared.pin.hex"
      placeholder="0304"
      hint="It comes when the party truly enters it."
      bind:value={pin.hex}
    />
    <Select
      label="Of the grid"
      name="prepared.pin.grid"
      options={grids.map(({ id, name }) => ({ value: id, label: name }))}
      bind:value={pin.grid}
    />
  </div>
  <Checkbox label="On every visit" bind:checked={pin.everyVisit} />
{:else if pin.at === 'call'}
  <p class="muted">It waits on the Prep screen until you call for it.</p>
{:else}
  <div class="columns">
    {#if pin.at === 'day'}
      <NumberField label="Day" name="prepared.pin.day" bind:value={pin.day} />
    {:else if pin.at === 'mile'}
      <NumberField
        label="Mile"
        name="prepared.pin.mile"
        hint="From the start{way ? `, of ${counted(totalMiles(way.legs), 'mile')}` : ''}."
        bind:value={pin.mile}
      />
    {:else}
      <TextField
        label="At the start of"
        name="prepared.pin.leg"
        list="{id}-legs"
        bind:value={pin.leg}
      />
    {/if}
    <TextField
      label="Of the journey called"
      name="prepared.pin.journey"
      placeholder="Whichever gets there first"
      list="{id}-ways"
      bind:value={pin.journey}
    />
  </div>
  <datalist id="{id}-ways">
    {#each names(ways) as name (name)}<option value={name}></option>{/each}
  </datalist>
  <datalist id="{id}-legs">
    {#each names((way ? [way] : ways).flatMap(({ legs }) => legs)) as name (name)}
      <option value={name}></option>
    {/each}
  </datalist>
{/if}
