<script lang="ts">
  import { COUNTRY_COLOURS, PLAIN_COLOUR } from '../../../src/model/hex/brushes';
  import { asLand, type Brush, type HexGrid } from '../../../src/model/hex/grid';
  import { countriesIn } from '../../../src/model/route/country';
  import { currentCampaign } from '../../campaign/current.svelte';
  import type { DraftLeg } from '../../parts/legs/draft-leg';
  import { Button, FormDialog, formState, keepDraft, TextField } from '../../ui';
  import LandFields from './LandFields.svelte';

  interface Props {
    grid: HexGrid;
    brush?: Brush;
    onmade: (id: number) => void;
    onclose: () => void;
  }

  let { grid, brush, onmade, onclose }: Props = $props();

  const campaign = currentCampaign();
  const removing = formState();
  const draft = keepDraft(
    'brush',
    () => ({
      name: brush?.name ?? '',
      colour: brush?.colour,
      land: asLand(brush ?? { dc: 10 }) as DraftLeg,
    }),
    { about: () => [grid.id, brush?.id] },
  );
  const colour = $derived(
    draft.colour ?? (draft.land.country ? COUNTRY_COLOURS[draft.land.country] : PLAIN_COLOUR),
  );

  async function save(): Promise<void> {
    const saved = { ...asLand(draft.land), dc: draft.land.dc ?? NaN, name: draft.name, colour };
    await campaign.give({ type: 'SaveBrush', grid: grid.id, id: brush?.id, brush: saved });
    if (!brush)
      onmade(campaign.state.grids?.find(({ id }) => id === grid.id)?.brushes.at(-1)?.id ?? 0);
  }

  async function remove({ id }: Brush): Promise<void> {
    if (await removing.run(() => campaign.give({ type: 'RemoveBrush', grid: grid.id, id })))
      onclose();
  }
</script>

<FormDialog
  {draft}
  title={brush ? 'Edit the brush' : 'New brush'}
  size="medium"
  action="Save the brush"
  onsubmit={save}
  {onclose}
>
  <div class="named">
    <TextField
      label="Name"
      name="brush.name"
      placeholder="Jungle"
      onchange={() => !brush && (draft.land.country ??= countriesIn(draft.name)[0])}
      bind:value={draft.name}
    />
    <input
      type="color"
      aria-label="Colour"
      bind:value={() => colour, (picked) => (draft.colour = picked)}
    />
  </div>
  <LandFields path="brush" bind:land={draft.land} />
  {#if brush && brush.id !== 0}
    {const old = $derived(brush)}
    <div><Button small variant="quiet" onclick={() => remove(old)}>Remove this brush</Button></div>
  {/if}
  {#if removing.message}<p class="refusal" role="alert">{removing.message}</p>{/if}
</FormDialog>

<style>
  .named {
    display: grid;
    grid-template-columns: 1fr 3.5rem;
    align-items: end;
    gap: var(--space-3);
  }

  input {
    width: 100%;
    height: var(--control);
    padding: 2px;
  }
</style>
