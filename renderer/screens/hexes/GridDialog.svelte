<script lang="ts">
  import { LIMITS } from '../../../src/base/limits';
  import { checked } from '../../../src/base/fields';
  import { frameSchema, type GridFrame, type HexGrid } from '../../../src/model/hex/grid';
  import { laidOver } from '../../../src/model/hex/line-up';
  import { currentCampaign } from '../../campaign/current.svelte';
  import { goTo } from '../../navigation/router.svelte';
  import { FormDialog, keepDraft, NumberField, Segmented, Select, TextField } from '../../ui';

  let { grid, onclose }: { grid?: HexGrid; onclose: () => void } = $props();

  const campaign = currentCampaign();
  const { maps, grids = [] } = $derived(campaign.state);
  const free = $derived(
    maps.filter(({ hash }) => !grids.some(({ id, over }) => id !== grid?.id && over?.map === hash)),
  );
  const draft = keepDraft(
    'hex-grid',
    () => ({
      name: grid?.name ?? '',
      map: grid?.over?.map ?? '',
      miles: (grid?.miles ?? 6) as number | undefined,
      columns: (grid?.columns ?? 20) as number | undefined,
      rows: (grid?.rows ?? 13) as number | undefined,
      flat: grid?.flat ?? true,
      shifted: grid?.shifted ?? 'even',
      first: grid?.first ?? 1,
    }),
    { about: () => grid?.id },
  );

  const map = $derived(free.find(({ hash }) => hash === draft.map));
  /** On a map that it is new to, or turned another way, it is laid anew. */
  const relaid = $derived(!!map && (map.hash !== grid?.over?.map || draft.flat !== grid.flat));

  async function save(): Promise<void> {
    const name = draft.name.trim() || (grid?.name ?? map?.name ?? 'The wilderness');
    const typed: GridFrame = checked(frameSchema, { ...draft, name, over: map && grid?.over });
    const lining = map && relaid;
    const frame = lining ? { ...typed, ...laidOver(map, typed) } : typed;
    await campaign.give({ type: 'SaveGrid', id: grid?.id, frame });
    goTo('hexes', { grid: grid?.id ?? campaign.state.lastGrid ?? 0, ...(lining && { lining: 1 }) });
  }
</script>

<FormDialog
  {draft}
  title={grid ? 'Edit the grid' : 'New grid'}
  action={grid ? 'Save' : 'Make the grid'}
  onsubmit={save}
  {onclose}
>
  <div class="columns">
    <TextField
      label="Name"
      name="frame.name"
      placeholder={map?.name ?? 'The wilderness'}
      bind:value={draft.name}
    />
    <NumberField label="Miles across a hex" name="miles" bind:value={draft.miles} />
  </div>
  {#if free.length > 0}
    <Select
      label="Lies on"
      hint={relaid
        ? 'Next you can line it up with the hexes that are printed on the map.'
        : undefined}
      options={[
        { value: '', label: 'A blank sheet' },
        ...free.map(({ hash, name }) => ({ value: hash, label: name })),
      ]}
      bind:value={draft.map}
    />
  {/if}
  {#if !relaid}
    <div class="columns">
      <NumberField
        label="Columns"
        name="columns"
        hint="Up to {LIMITS.gridSide} each way."
        bind:value={draft.columns}
      />
      <NumberField label="Rows" name="rows" bind:value={draft.rows} />
    </div>
  {/if}
  <div class="row">
    <Segmented
      label="Top of a hex"
      small
      options={[
        { value: true, label: 'Flat' },
        { value: false, label: 'Pointy' },
      ]}
      bind:value={draft.flat}
    />
    <Segmented
      label="First hex"
      small
      options={[
        { value: 1 as const, label: '0101' },
        { value: 0 as const, label: '0000' },
      ]}
      bind:value={draft.first}
    />
    {#if !map}
      <Segmented
        label={draft.flat ? 'Lower columns' : 'Indented rows'}
        small
        options={[
          { value: 'even' as const, label: 'Even' },
          { value: 'odd' as const, label: 'Odd' },
        ]}
        bind:value={draft.shifted}
      />
    {/if}
  </div>
  {#if grid}<small class="muted">Paint, key and trails stay with their hexes’ numbers.</small>{/if}
</FormDialog>
