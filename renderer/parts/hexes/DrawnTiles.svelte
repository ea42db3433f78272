<!-- @component A layer of canvas tiles on the enclosing map, so that only what is in sight is drawn. -->
<script lang="ts">
  import { GridLayer, type Coords } from 'leaflet';
  import { untrack } from 'svelte';
  import type { HexGrid } from '../../../src/model/hex/grid';
  import type { Point } from '../../../src/model/map/line';
  import { AT_ZOOM_0, enclosingMap } from '../map/viewport/leaflet';
  import { easelFor, type Easel } from './drawing/hexes';

  let { grid, pane, draw }: { grid: HexGrid; pane: string; draw: (easel: Easel) => void } =
    $props();

  const SIDE = 256;
  const map = enclosingMap();
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- Leaflet fills it, and nothing watches it
  const tiles = new Map<HTMLCanvasElement, { corner: Point; across: number; z: number }>();

  /** Between two whole zooms Leaflet stretches its tiles, so each has as many pixels as it is shown with. */
  function pixelsFor(z: number): number {
    const stretch = Math.max(0.7, Math.min(1.42, 2 ** (map().getZoom() - z)));
    return Math.round(SIDE * stretch * devicePixelRatio);
  }

  function paint(canvas: HTMLCanvasElement): void {
    const [tile, pen] = [tiles.get(canvas), canvas.getContext('2d')];
    if (!tile || !pen) return;
    const pixels = pixelsFor(tile.z);
    if (canvas.width === pixels && canvas.height === pixels) pen.reset();
    else canvas.width = canvas.height = pixels;
    untrack(() => draw(easelFor(pen, grid, tile.corner, pixels / tile.across, devicePixelRatio)));
  }

  /** Every tile, or those that touch the box between two points of the sheet. */
  export function redraw(
    from: Point = [-Infinity, -Infinity],
    to: Point = [Infinity, Infinity],
  ): void {
    for (const [canvas, { corner, across }] of tiles)
      if (
        ([0, 1] as const).every(
          (axis) => corner[axis] < to[axis] && corner[axis] + across > from[axis],
        )
      )
        paint(canvas);
  }

  function sharpen(): void {
    for (const [canvas, { z }] of tiles)
      if (z === Math.round(map().getZoom()) && canvas.width !== pixelsFor(z)) paint(canvas);
  }

  class Tiles extends GridLayer {
    override createTile({ x, y, z }: Coords): HTMLElement {
      const canvas = document.createElement('canvas');
      const across = SIDE / (AT_ZOOM_0 * 2 ** z);
      tiles.set(canvas, { corner: [x * across, y * across], across, z });
      paint(canvas);
      return canvas;
    }
  }

  $effect(() => {
    const layer = new Tiles({
      pane,
      tileSize: SIDE,
      minZoom: -Infinity,
      zIndex: 2,
      updateInterval: 50,
      updateWhenZooming: false,
    });
    layer
      .on('tileunload', ({ tile }) => tiles.delete(tile as HTMLElement as HTMLCanvasElement))
      .addTo(map());
    map().on('zoomend', sharpen);
    return () => {
      map().off('zoomend', sharpen);
      layer.remove();
    };
  });
</script>
