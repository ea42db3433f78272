<script lang="ts">
  import FileInput from '@lucide/svelte/icons/file-input';
  import Hexagon from '@lucide/svelte/icons/hexagon';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Plus from '@lucide/svelte/icons/plus';
  import Ruler from '@lucide/svelte/icons/ruler';
  import Trash from '@lucide/svelte/icons/trash-2';
  import type { HexGrid } from '../../../src/model/hex/grid';
  import { currentCampaign } from '../../campaign/current.svelte';
  import { address, goTo, hrefTo } from '../../navigation/router.svelte';
  import { Button, Empty, formState, Notice, Page, Select, toast } from '../../ui';
  import GridDialog from './GridDialog.svelte';
  import ImportKey from './ImportKey.svelte';
  import LiningUp from './LiningUp.svelte';
  import Workspace from './Workspace.svelte';

  const campaign = currentCampaign();
  const working = formState();
  let opened = $state<'new' | 'edit' | 'import'>();

  const { grids = [], maps, journey } = $derived(campaign.state);
  const grid = $derived(
    [Number(address.param('grid')), journey?.exploring?.grid].flatMap((id) =>
      grids.filter((each) => each.id === id),
    )[0] ?? grids.at(-1),
  );
  const map = $derived(maps.find(({ hash }) => hash === grid?.over?.map));
  const onclose = (): void => (opened = undefined);

  async function remove({ id, name }: HexGrid): Promise<void> {
    if (await working.run(() => campaign.give({ type: 'RemoveGrid', grid: id })))
      toast(`Removed “${name}”. Undo brings it back.`);
  }
</script>

<Page title={grid?.name ?? 'Hexes'} fill>
  {#snippet actions()}
    {#if grid}
      {#if grids.length > 1}
        <Select
          label="Grid"
          hideLabel
          options={grids.map(({ id, name }) => ({ value: id, label: name }))}
          bind:value={() => grid.id, (id) => goTo('hexes', { grid: id })}
        />
      {/if}
      {#if map}
        <Button
          variant="quiet"
          icon={Ruler}
          label="Line up the grid"
          onclick={() => goTo('hexes', { grid: grid.id, lining: 1 })}
        />
      {/if}
      <Button
        variant="quiet"
        icon={Pencil}
        label="Edit the grid"
        onclick={() => (opened = 'edit')}
      />
      <Button variant="quiet" icon={Trash} label="Remove the grid" onclick={() => remove(grid)} />
      <Button icon={FileInput} onclick={() => (opened = 'import')}>Import a key</Button>
      <Button icon={Plus} onclick={() => (opened = 'new')}>New grid</Button>
    {/if}
  {/snippet}
  {#if working.message}<Notice tone="bad">{working.message}</Notice>{/if}
  {#if grid}
    <div class="spread">
      {#key grid.id}
        {#if map && address.param('lining')}
          <LiningUp {grid} {map} onclose={() => goTo('hexes', { grid: grid.id })} />
        {:else}
          <Workspace {grid} />
        {/if}
      {/key}
    </div>
  {:else}
    <Empty title="Here be hexes" icon={Hexagon}>
      <p>
        Paint a wilderness on a blank grid, or lay one over <a href={hrefTo('map')}>your map</a>.
        The party explores it with no destination, and the players uncover it as they go.
      </p>
      {#snippet actions()}
        <Button variant="primary" onclick={() => (opened = 'new')}>New grid</Button>
      {/snippet}
    </Empty>
  {/if}
</Page>
{#if opened === 'import' && grid}
  <ImportKey {grid} {onclose} />
{:else if opened}
  <GridDialog grid={opened === 'edit' ? grid : undefined} {onclose} />
{/if}

<style>
  .spread {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) 17rem;
    gap: var(--space-4);
    min-height: 0;
  }

  .spread > :global(.panel) {
    --gap: var(--space-3);
    margin: -3px;
    padding: 3px;
    overflow-y: auto;
  }

  @media (width < 48rem) {
    .spread {
      flex: none;
      grid-template: 60vh auto / minmax(0, 1fr);
    }
  }
</style>
