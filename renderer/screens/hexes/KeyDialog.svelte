<script lang="ts">
  import { keying } from '../../../src/engine/explore/keying';
  import {
    asLand,
    brushAt,
    differences,
    keyedAt,
    landAt,
    type HexGrid,
  } from '../../../src/model/hex/grid';
  import { hexNumber, type Hex } from '../../../src/model/hex/hex';
  import { pageById } from '../../../src/model/world/directory';
  import { currentCampaign } from '../../campaign/current.svelte';
  import type { DraftLeg } from '../../parts/legs/draft-leg';
  import { Checkbox, FormDialog, keepDraft, TextField } from '../../ui';
  import LandFields from './LandFields.svelte';

  let { grid, hex, onclose }: { grid: HexGrid; hex: Hex; onclose: () => void } = $props();

  const id = $props.id();
  const campaign = currentCampaign();
  const keyed = $derived(keyedAt(grid, hex) ?? {});
  const brush = $derived(brushAt(grid, hex));
  const held = $derived(
    (keyed.places ?? []).flatMap((page) => pageById(campaign.state, page) ?? []),
  );
  const draft = keepDraft(
    'hex-key',
    () => ({
      place: '',
      dropped: [] as number[],
      note: keyed.note ?? '',
      land: asLand(landAt(grid, hex)) as DraftLeg,
    }),
    { about: () => [grid.id, hex] },
  );

  function save(): Promise<void> {
    const kept = held.filter((page) => !draft.dropped.includes(page.id));
    const places = [...kept, ...(draft.place.trim() ? [{ name: draft.place.trim() }] : [])].map(
      ({ name }) => ({ name }),
    );
    const entry = {
      hex,
      places,
      land: differences(draft.land, brush),
      note: draft.note.trim() || undefined,
    };
    return campaign.give(...keying(campaign.state, grid, [entry]));
  }
</script>

<FormDialog
  {draft}
  title="Hex {hexNumber(hex)}"
  size="medium"
  action="Save the hex"
  onsubmit={save}
  {onclose}
>
  {#each held as page (page.id)}
    <Checkbox
      label="{page.name} is here"
      bind:checked={
        () => !draft.dropped.includes(page.id),
        (here) =>
          (draft.dropped = here
            ? draft.dropped.filter((each) => each !== page.id)
            : [...draft.dropped, page.id])
      }
    />
  {/each}
  <TextField
    label={held.length > 0 ? 'Another place' : 'A place'}
    hint="A new name gets a page on the World screen."
    list={id}
    bind:value={draft.place}
  />
  <datalist {id}>
    {#each campaign.state.pages.filter(({ kind }) => kind === 'place') as page (page.id)}<option
        value={page.name}
      ></option>{/each}
  </datalist>
  <TextField
    label="A note for you alone"
    hint="Play stops here and shows it."
    rows={3}
    bind:value={draft.note}
  />
  <details open={!!keyed.lacks || Object.keys(asLand(keyed)).length > 0}>
    <summary>Where it differs from the brush “{brush.name}”</summary>
    <div class="stack"><LandFields path="entries.0.keyed" bind:land={draft.land} /></div>
  </details>
</FormDialog>
