<!-- @component One grid, and the tools that fill it in. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { createQueue } from '../../../src/base/queue';
  import { trueHex } from '../../../src/model/hex/exploration';
  import type { HexGrid } from '../../../src/model/hex/grid';
  import type { Hex } from '../../../src/model/hex/hex';
  import { asRuns, valueAt, withRuns } from '../../../src/model/hex/layer';
  import { layoutOf } from '../../../src/model/hex/layout';
  import { hexesAround, regionAround } from '../../../src/model/hex/ways';
  import { uncovered } from '../../../src/projections/players/fog';
  import { treksOn } from '../../../src/projections/route/treks';
  import { currentCampaign } from '../../campaign/current.svelte';
  import { shortcut } from '../../navigation/shortcuts.svelte';
  import HexMap from '../../parts/hexes/HexMap.svelte';
  import { formState, Notice, Segmented } from '../../ui';
  import Brushes from './Brushes.svelte';
  import HexPanel from './HexPanel.svelte';
  import Strokes from './Strokes.svelte';

  let { grid }: { grid: HexGrid } = $props();

  interface Stroke {
    layer: 'paint' | 'revealed';
    value: number;
    hexes: Hex[];
  }

  const TOOLS = [
    { value: 'key', label: 'Key' },
    { value: 'paint', label: 'Paint' },
    { value: 'fog', label: 'Fog' },
  ] as const;
  const REACHES = [
    { value: 0, label: '1 hex' },
    { value: 1, label: '7' },
    { value: 2, label: '19' },
    { value: Infinity, label: 'Fill' },
  ];
  /** A larger grid opens on the party, if it is there. */
  const SEEN_WHOLE = 40;

  const campaign = currentCampaign();
  const storing = formState();
  const inTurn = createQueue();
  const party = untrack(() => treksOn(campaign.state, grid).map(trueHex).at(-1));

  let map = $state<HexMap>();
  let tool = $state<(typeof TOOLS)[number]['value']>(
    untrack(() => (grid.paint.length === 0 && !party ? 'paint' : 'key')),
  );
  let reach = $state(0);
  let chosen = $state(1);
  let revealing = $state(true);
  let picked = $state.raw(party);
  /** The stroke in hand, and those that are still being stored. All are shown at once. */
  let stroke = $state.raw<Stroke>();
  let unstored = $state.raw<Stroke[]>([]);

  const brush = $derived(grid.brushes.some(({ id }) => id === chosen) ? chosen : 0);
  const layout = $derived(layoutOf(grid));
  const shown = $derived(
    [...unstored, ...(stroke ? [stroke] : [])].reduce(
      (under, { layer, value, hexes }) => ({
        ...under,
        [layer]: withRuns(under[layer], asRuns(hexes), value),
      }),
      grid,
    ),
  );

  function touch(hexes: Hex[]): void {
    const [layer, value] =
      tool === 'fog' ? (['revealed', Number(revealing)] as const) : (['paint', brush] as const);
    if (reach === Infinity && stroke) return;
    const under =
      reach === Infinity
        ? regionAround(grid, hexes[0] as Hex)
        : hexes.flatMap((hex) => hexesAround(grid, hex, reach));
    const fresh = under.filter((hex) => valueAt(shown[layer], hex) !== value);
    if (fresh.length > 0 || !stroke)
      stroke = { layer, value, hexes: [...(stroke?.hexes ?? []), ...fresh] };
  }

  async function lift(): Promise<void> {
    const made = stroke;
    stroke = undefined;
    if (!made?.hexes.length) return;
    unstored = [...unstored, made];
    const where = { grid: grid.id, runs: asRuns(made.hexes) };
    const command =
      made.layer === 'paint'
        ? ({ type: 'PaintHexes', ...where, brush: made.value } as const)
        : ({ type: 'RevealHexes', ...where, shown: made.value > 0 } as const);
    await inTurn(() => storing.run(() => campaign.give(command)));
    unstored = unstored.filter((each) => each !== made);
  }

  function pick(hex: Hex): void {
    if (tool === 'key') return void (picked = hex);
    touch([hex]);
    void lift();
  }

  function step(from: Hex, to: Hex, shift: boolean): void {
    if (tool === 'key') picked = to;
    else if (shift) touch([from, to]);
  }

  function turnBrush(by: number): void {
    const ids = grid.brushes.map(({ id }) => id);
    [tool, chosen] = ['paint', ids.at((ids.indexOf(brush) + by) % ids.length) ?? 0];
  }

  shortcut({ keys: ['k'], does: 'The key', run: () => (tool = 'key') });
  shortcut({ keys: ['b'], does: 'Paint', run: () => (tool = 'paint') });
  shortcut({ keys: ['f'], does: 'The fog', run: () => (tool = 'fog') });
  shortcut({ keys: [']'], does: 'The next brush', run: () => turnBrush(1) });
  shortcut({ keys: ['['], does: 'The brush before', run: () => turnBrush(-1) });
  shortcut({
    keys: ['Shift+←', 'Shift+→'],
    does: 'On the grid: paint a stroke, until Shift is let go',
  });
</script>

<svelte:window onkeyup={({ key }) => key === 'Shift' && lift()} onblur={lift} />

<HexMap
  bind:this={map}
  grid={shown}
  around={party && Math.max(grid.columns, grid.rows) > SEEN_WHOLE
    ? { hex: party, reach: 7 }
    : undefined}
  picked={tool === 'key' ? picked : undefined}
  open={tool === 'fog' ? uncovered(campaign.state, shown) : undefined}
  onpick={pick}
  onstep={step}
>
  {#if tool !== 'key'}
    <Strokes
      spacing={layout.radius / 2}
      ontouch={(points) => touch(points.map(layout.hexAt))}
      onlift={lift}
    />
  {/if}
</HexMap>
<div class="panel stack">
  <Segmented label="Tool" hideLabel options={TOOLS} bind:value={tool} />
  {#if storing.message}<Notice tone="bad">{storing.message}</Notice>{/if}
  {#if tool === 'key'}
    <HexPanel
      {grid}
      hex={picked}
      onfind={(hex) => {
        picked = hex;
        map?.centreOn(hex);
      }}
    />
  {:else}
    <Segmented label="Hexes at a touch" hideLabel small options={REACHES} bind:value={reach} />
    {#if tool === 'paint'}
      <Brushes {grid} bind:chosen={() => brush, (id) => (chosen = id)} />
    {:else}
      <Segmented
        label="What a stroke does"
        hideLabel
        small
        options={[
          { value: true, label: 'Reveal' },
          { value: false, label: 'Cover' },
        ]}
        bind:value={revealing}
      />
      <p>
        The players see the bright hexes: those that you reveal, and those where the party believes
        it has been.
      </p>
    {/if}
    <small class="muted">
      Drag to {tool === 'paint' ? 'paint' : 'reveal or cover'}, and with the right button to pan.
      Undo takes back a stroke.
    </small>
  {/if}
</div>
