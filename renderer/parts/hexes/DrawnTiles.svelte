<!-- @component A layer of canvas tiles on the enclosing map, so that only what is in sight is drawn. -->
<script lang="ts">
  import type { Coords, DoneCallback } from 'leaflet';
  import { untrack } from 'svelte';
  import type { HexGrid } from '../../../src/model/hex/grid';
  import type { Point } from '../../../src/model/map/line';
  import { AT_ZOOM_0, enclosingMap } from '../map/viewport/leaflet';
  import { SteadyTiles } from '../map/viewport/tile-layer';
  import { easelFor, type Easel } from './drawing/hexes';

  let { grid, pane, draw }: { grid: HexGrid; pane: string; draw: (easel: Easel) => void } =
    $props();

  const SIDE = 256;
  /** The most that is drawn in one frame. */
  const FRAME = { tiles: 3, ms: 6 };
  const map = enclosingMap();
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- Leaflet fills it, and nothing watches it
  const tiles = new Map<HTMLCanvasElement, { corner: Point; across: number; z: number }>();
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- a queue that nothing watches
  const waiting = new Map<HTMLCanvasElement, DoneCallback | undefined>();
  let frame: number | undefined;

  /** A stretched tile falls between the screen's pixels, and needs some to spare to stay sharp. */
  const density = (): number =>
    Math.max(devicePixelRatio, Number.isInteger(map().getZoom()) ? 1 : 1.6);

  /** Between two whole zooms Leaflet stretches its tiles, so each has as many pixels as it is shown with. */
  function pixelsFor(z: number): number {
    const stretch = Math.max(0.7, Math.min(1.42, 2 ** (map().getZoom() - z)));
    return Math.round(SIDE * stretch * density());
  }

  function paint(canvas: HTMLCanvasElement): void {
    const [tile, pen] = [tiles.get(canvas), canvas.getContext('2d')];
    if (!tile || !pen) return;
    const pixels = pixelsFor(tile.z);
    if (canvas.width === pixels && canvas.height === pixels) pen.reset();
    else canvas.width = canvas.height = pixels;
    untrack(() => draw(easelFor(pen, grid, tile.corner, pixels / tile.across, density())));
  }

  /** Draws a few tiles a frame, so that a new zoom or a wide stroke never holds up the pointer. */
  function drawSome(): void {
    const until = performance.now() + FRAME.ms;
    for (const [canvas, done] of [...waiting].slice(0, FRAME.tiles)) {
      if (performance.now() > until) break;
      waiting.delete(canvas);
      paint(canvas);
      if (tiles.has(canvas)) done?.(undefined, canvas);
    }
    frame = waiting.size > 0 ? requestAnimationFrame(drawSome) : undefined;
  }

  function paintSoon(canvas: HTMLCanvasElement, done = waiting.get(canvas)): void {
    waiting.set(canvas, done);
    frame ??= requestAnimationFrame(drawSome);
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
        paintSoon(canvas);
  }

  function sharpen(): void {
    for (const [canvas, { z }] of tiles)
      if (z === Math.round(map().getZoom()) && canvas.width !== pixelsFor(z)) paintSoon(canvas);
  }

  class Tiles extends SteadyTiles {
    override createTile({ x, y, z }: Coords, done: DoneCallback): HTMLElement {
      const canvas = document.createElement('canvas');
      const across = SIDE / (AT_ZOOM_0 * 2 ** z);
      tiles.set(canvas, { corner: [x * across, y * across], across, z });
      paintSoon(canvas, done);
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
