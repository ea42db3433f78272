<!-- @component A grid's trails, and the party: where it is, where it believes it is, and its way on. -->
<script lang="ts">
  import { headingOf } from '../../../src/engine/explore/moving';
  import type { State } from '../../../src/engine/state/state';
  import { believedHex, hasStrayed, isLost, trueHex } from '../../../src/model/hex/exploration';
  import type { HexGrid } from '../../../src/model/hex/grid';
  import { neighbour } from '../../../src/model/hex/hex';
  import { layoutOf } from '../../../src/model/hex/layout';
  import { wayTo } from '../../../src/model/hex/ways';
  import { linesOf } from '../../../src/projections/route/treks';
  import Dot from '../map/marks/Dot.svelte';
  import Line from '../map/marks/Line.svelte';
  import PartyMark from '../map/marks/PartyMark.svelte';
  import Pin from '../map/marks/Pin.svelte';

  let { state: now, grid }: { state: State; grid: HexGrid } = $props();

  const { centre } = $derived(layoutOf(grid));
  const exploring = $derived(
    now.journey?.exploring?.grid === grid.id ? now.journey.exploring : undefined,
  );
  const latest = $derived(exploring ?? grid.treks.find(({ journey }) => journey === now.journeys));
  const ahead = $derived.by(() => {
    if (!exploring) return [];
    const from = believedHex(exploring);
    const way = exploring.goal ? wayTo(grid, from, exploring.goal) : [];
    return way.length > 1 ? way : [from, neighbour(grid, from, headingOf(grid, exploring))];
  });
</script>

<Line kind="trail" lines={grid.treks.flatMap(({ trail }) => linesOf(grid, trail))} />
{#if exploring}
  <Line kind="ahead" lines={[ahead.map(centre)]} />
  <Line kind="believed" lines={hasStrayed(exploring) ? linesOf(grid, exploring.reckoned) : []} />
  <Line kind="behind" lines={linesOf(grid, exploring.trail)} />
  {#if exploring.goal}<Dot kind="stop" at={centre(exploring.goal)} />{/if}
{/if}
{#if latest}
  {#if isLost(latest)}
    <Pin at={centre(believedHex(latest))} layer={2}><span data-believed>?</span></Pin>
  {/if}
  <PartyMark at={centre(trueHex(latest))} astray={false} />
{/if}

<style>
  span {
    display: grid;
    place-items: center;
    width: 22px;
    height: 22px;
    border: 2px dashed var(--info);
    border-radius: 50%;
    background: var(--paper-raised);
    color: var(--info);
    font: 700 13px / 1 var(--sans);
  }
</style>
