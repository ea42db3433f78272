<!-- @component A grid, on its map or on a blank sheet, with its key and the party. It is pointed at by hexes. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { capitalised } from '../../../src/base/phrases';
  import { placesIn } from '../../../src/engine/explore/contents';
  import { onGrid, type HexGrid } from '../../../src/model/hex/grid';
  import { hexName, type Hex } from '../../../src/model/hex/hex';
  import type { Layer } from '../../../src/model/hex/layer';
  import { blankSheet, layoutOf } from '../../../src/model/hex/layout';
  import type { Point } from '../../../src/model/map/line';
  import { currentCampaign } from '../../campaign/current.svelte';
  import { announce } from '../../ui';
  import Line from '../map/marks/Line.svelte';
  import Viewport from '../map/viewport/Viewport.svelte';
  import { landText } from './course';
  import { keyMarks } from '../../../src/projections/route/key-marks';
  import HexLayer from './HexLayer.svelte';
  import Whereabouts from './Whereabouts.svelte';

  interface Props {
    grid: HexGrid;
    /** What to show at first, if not the whole: so many hexes about this one. */
    around?: { hex: Hex; reach: number };
    picked?: Hex;
    open?: Layer;
    onpick?: (hex: Hex) => void;
    /** The arrow keys have moved the crosshair by a hex. */
    onstep?: (from: Hex, to: Hex, shift: boolean) => void;
    /** In place of the two above, for when points count and hexes do not. */
    onpoint?: (point: Point) => void;
    children?: Snippet;
  }

  let { grid, around, picked, open, onpick, onstep, onpoint, children: inside }: Props = $props();

  const campaign = currentCampaign();
  let viewport = $state<Viewport>();

  const layout = $derived(layoutOf(grid));
  const picture = $derived(campaign.state.maps.find(({ hash }) => hash === grid.over?.map));
  const sheet = $derived({
    ...(picture ?? blankSheet(grid)),
    name: grid.name,
    milesPerPixel: grid.miles / (Math.sqrt(3) * layout.radius),
  });
  const marks = $derived(keyMarks(campaign.state, grid));
  const opening = $derived(
    around
      ? [-around.reach, around.reach].map((by) =>
          layout.centre([around.hex[0] + by, around.hex[1] + by]),
        )
      : [],
  );

  export function centreOn(hex: Hex): void {
    viewport?.centreOn(layout.centre(hex), false);
  }

  function outline(hex: Hex | undefined): Point[][] {
    if (!hex || !onGrid(grid, hex)) return [];
    const [x, y] = layout.centre(hex);
    return [[...layout.corners, layout.corners[0] as Point].map(([dx, dy]) => [x + dx, y + dy])];
  }

  function place(point: Point): void {
    if (onpoint) return onpoint(point);
    if (onGrid(grid, layout.hexAt(point))) onpick?.(layout.hexAt(point));
  }

  function step([across, down]: Point, point: Point, shift: boolean): Point {
    const { first, columns, rows } = grid;
    const within = (value: number, count: number): number =>
      Math.max(first, Math.min(first + count - 1, value));
    const from = layout.hexAt(point);
    const to: Hex = [within(from[0] + across, columns), within(from[1] + down, rows)];
    const places = placesIn(campaign.state, grid, to).map(({ name }) => name);
    announce([capitalised(hexName(to)), landText(grid, to), ...places].join('. '));
    onstep?.(from, to, shift);
    return layout.centre(to);
  }
</script>

<div class={['hexes', { blank: !picture }]}>
  {#key [picture?.hash, sheet.width, sheet.height].join()}
    <Viewport
      bind:this={viewport}
      map={sheet}
      {opening}
      onplace={place}
      onarrow={onpoint ? undefined : step}
    >
      {#snippet children(aim)}
        <HexLayer {grid} {marks} {open} tint={!!picture} />
        <Whereabouts state={campaign.state} {grid} />
        <Line kind="reach" lines={outline(onpoint ? undefined : aim && layout.hexAt(aim))} />
        <Line kind="picked" lines={outline(picked)} />
        {@render inside?.()}
      {/snippet}
    </Viewport>
  {/key}
</div>

<style>
  .hexes {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 0;
  }

  .hexes > :global(.frame) {
    min-height: 0;
  }

  /* A sheet of pale paper would glare by lamplight. */
  .blank > :global(.frame)::after {
    position: absolute;
    z-index: 0;
    inset: 0;
    background: light-dark(transparent, #2a190530);
    content: '';
    pointer-events: none;
  }
</style>
