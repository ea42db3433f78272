<script lang="ts">
  import { waterToExplore } from '../../../src/campaign/queries/prospect';
  import { RULE_SETS } from '../../../src/campaign/registry';
  import { partyHexOn } from '../../../src/engine/explore/contents';
  import { requireGrid } from '../../../src/engine/explore/grids';
  import { onGrid } from '../../../src/model/hex/grid';
  import { hexNumber, type Hex, typedHex } from '../../../src/model/hex/hex';
  import { layoutOf } from '../../../src/model/hex/layout';
  import { currentCampaign } from '../../campaign/current.svelte';
  import { goTo } from '../../navigation/router.svelte';
  import { FormDialog, keepDraft, Notice, Segmented, Select, TextField } from '../../ui';
  import CarryWater from '../stores/CarryWater.svelte';
  import CountWater from '../stores/CountWater.svelte';
  import { loaded, watchTimeline } from '../timeline/loading.svelte';

  let { on, from, onclose }: { on?: number; from?: Hex; onclose: () => void } = $props();

  const RULES = Object.entries(RULE_SETS).flatMap(([value, { explores, title }]) =>
    explores ? { value, label: title } : [],
  );

  const campaign = currentCampaign();
  const timeline = watchTimeline(campaign);
  const trails = loaded(() => timeline.value?.trails());
  const { grids = [], journeys, staying, lastProgress } = $derived(campaign.state);
  const usual = $derived(
    grids.find(({ treks }) => treks.at(-1)?.journey === journeys) ?? grids.at(-1),
  );
  const draft = keepDraft(
    'explore',
    () => ({
      name: '',
      grid: on ?? usual?.id ?? 0,
      hex: from ? hexNumber(from) : '',
      rules: RULES.findLast(({ value }) => value in lastProgress)?.value ?? 'daily',
    }),
    { about: () => [on, from], fits: ({ grid }) => grids.some(({ id }) => id === grid) },
  );

  const grid = $derived(requireGrid(campaign.state, draft.grid));
  /** Where the last journey's line ended on this grid's map, unless the party has gone to a place since. */
  const lineEnd = $derived.by(() => {
    const end =
      staying === undefined
        ? trails.value?.find(({ journey }) => journey === journeys)?.party
        : undefined;
    const hex = end && end.map === grid.over?.map ? layoutOf(grid).hexAt(end.point) : undefined;
    return hex && onGrid(grid, hex) ? hex : undefined;
  });
  const here = $derived(lineEnd ?? partyHexOn(campaign.state, grid));
  const gallons = $derived(waterToExplore(campaign.state, draft.rules));

  async function start(): Promise<void> {
    const hex = draft.hex.trim() ? typedHex(draft.hex) : lineEnd;
    const name = draft.name.trim() || grid.name;
    await campaign.give({ type: 'StartExploration', name, rules: draft.rules, grid: grid.id, hex });
    goTo('play');
  }
</script>

<FormDialog {draft} title="Explore" action="Set out" onsubmit={start} {onclose}>
  <p class="muted">
    An exploration has no route. The players pick a direction each day, and you end it.
  </p>
  <div class="columns">
    <TextField
      label="From hex"
      name="hex"
      placeholder={here ? `${hexNumber(here)}, where the party is` : 'Such as 0304'}
      bind:value={draft.hex}
    />
    <TextField
      label="Name (optional)"
      name="name"
      placeholder={grid.name}
      bind:value={draft.name}
    />
  </div>
  {#if grids.length > 1}
    <Select
      label="Grid"
      options={grids.map(({ id, name }) => ({ value: id, label: name }))}
      bind:value={draft.grid}
    />
  {/if}
  <Segmented label="Rules" name="rules" options={RULES} bind:value={draft.rules} />
  <CountWater rules={draft.rules} />
  {#if gallons > 0}
    <Notice tone="warn">
      <p class="row">The party has too little water for a day. <CarryWater {gallons} /></p>
    </Notice>
  {/if}
</FormDialog>
