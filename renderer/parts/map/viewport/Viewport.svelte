<!-- @component One map's picture, to pan and zoom and point at. Its children are lines and pins. -->
<script lang="ts">
  import Maximize from '@lucide/svelte/icons/maximize';
  import Minus from '@lucide/svelte/icons/minus';
  import Plus from '@lucide/svelte/icons/plus';
  import { latLngBounds, Map as LeafletMap, svg } from 'leaflet';
  import 'leaflet/dist/leaflet.css';
  import { getAbortSignal, untrack, type Snippet } from 'svelte';
  import { lengthOf, onMap, type Point } from '../../../../src/model/map/line';
  import type { WorldMap } from '../../../../src/model/map/map';
  import { currentCampaign } from '../../../campaign/current.svelte';
  import { shortcut } from '../../../navigation/shortcuts.svelte';
  import { Button, Notice, Progress } from '../../../ui';
  import { AT_ZOOM_0, PIXELS, provideMap, toLatLng, toPoint } from './leaflet';
  import { openPicture } from './picture';
  import ScaleBar from './ScaleBar.svelte';
  import { tileLayer } from './tile-layer';

  interface Props {
    /** Its name and scale may change, but not its picture. Without a `hash` it is a blank sheet. */
    map: Pick<WorldMap, 'name' | 'width' | 'height' | 'milesPerPixel'> & { hash?: string };
    /** What to show at first, if not the whole. */
    opening: readonly Point[];
    onplace?: (point: Point) => void;
    /** Says where an arrow key takes the crosshair, in place of the usual step. */
    onarrow?: (arrow: Point, from: Point, shift: boolean) => Point;
    /** Is given where a point would be placed just now. */
    children: Snippet<[Point | undefined]>;
  }

  let { map, opening, onplace, onarrow, children }: Props = $props();

  const ARROWS: Record<string, Point> = {
    ArrowLeft: [-1, 0],
    ArrowRight: [1, 0],
    ArrowUp: [0, -1],
    ArrowDown: [0, 1],
  };
  const campaign = currentCampaign();
  const { log } = campaign;
  const { hash, width, height } = untrack(() => map);
  const whole = latLngBounds([0, 0], [height, width]);
  const inside = (point: Point): Point => onMap({ width, height }, point);

  let leaflet = $state.raw() as LeafletMap;
  let zoom = $state(0);
  let aim = $state.raw<Point>();
  let opened = $state(!hash);
  let fault = $state<string>();
  const stored = $derived(!!hash && hash in campaign.summary.images);

  provideMap(() => leaflet);

  export function show(points: readonly Point[], animate = false): void {
    if (points.length === 0) return void leaflet.fitBounds(whole, { animate });
    const maxZoom = Math.max(0.5, leaflet.getBoundsZoom(whole));
    leaflet.fitBounds(latLngBounds(points.map(toLatLng)), {
      padding: onarrow ? [0, 0] : [70, 70],
      maxZoom,
      animate,
    });
  }

  export function centreOn(point: Point, aiming = true): void {
    leaflet.panTo(toLatLng(point), { animate: false });
    aim = aiming ? point : undefined;
  }

  export function focus(): void {
    leaflet.getContainer().focus();
  }

  const centre = (): Point => toPoint(leaflet.getCenter());

  /** Any corner can come to the middle, under the crosshair, but no further. */
  function stayOnMap(): void {
    const strayed = lengthOf([centre(), inside(centre())]);
    if (strayed > 1 + 2 ** (2 - leaflet.getZoom())) leaflet.panTo(toLatLng(inside(centre())));
  }

  function create(element: HTMLElement): () => void {
    const across = Math.max(width, height);
    leaflet = new LeafletMap(element, {
      crs: PIXELS,
      renderer: svg({ padding: 0.5 }),
      minZoom: Math.floor(Math.log2(400 / across)),
      maxZoom: Math.max(2.5, Math.ceil(Math.log2(1600 / across))),
      zoomSnap: 0.125,
      wheelPxPerZoomLevel: 120,
      ...{ attributionControl: false, zoomControl: false, doubleClickZoom: false },
      ...{ keyboard: false, trackResize: false, fadeAnimation: false },
    });
    leaflet.on({
      zoomend: () => (zoom = leaflet.getZoom()),
      moveend: stayOnMap,
      mousemove: ({ latlng, originalEvent }) =>
        (aim = onplace && !originalEvent.buttons ? inside(toPoint(latlng)) : undefined),
      mouseout: () => (aim = undefined),
      click: ({ latlng, originalEvent }) => {
        if (originalEvent.detail < 2 && whole.contains(latlng)) onplace?.(inside(toPoint(latlng)));
      },
    });
    show(opening);
    zoom = leaflet.getZoom();
    const resizing = new ResizeObserver(() => leaflet.invalidateSize());
    resizing.observe(element);
    return () => {
      resizing.disconnect();
      // Leaflet throws if it is removed in the middle of a zoom.
      setTimeout(() => leaflet.remove(), 500);
    };
  }

  $effect(() => {
    if (!hash) return;
    const signal = getAbortSignal();
    // A picture that was missing opens as soon as it is loaded again.
    if (stored) fault = undefined;
    openPicture(log, hash, signal).then(
      (cut) => {
        if (signal.aborted) return;
        tileLayer(cut, whole)
          .once('load', () => (opened = true))
          .addTo(leaflet);
      },
      (error: Error) => (fault = error.message),
    );
  });

  function zoomBy(steps: number): void {
    leaflet.setZoom(leaflet.getZoom() + steps / 2, { animate: false });
  }

  function press(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [arrow, step] = [ARROWS[event.key], event.shiftKey ? 2 : 40];
    if (arrow && onarrow) centreOn(onarrow(arrow, centre(), event.shiftKey));
    else if (arrow) leaflet.panBy([arrow[0] * step, arrow[1] * step], { animate: false });
    else if (event.key !== 'Enter') return;
    else if (!event.repeat) onplace?.(inside(centre()));
    aim = inside(centre());
    event.preventDefault();
  }

  shortcut({ keys: ['←', '↑', '↓', '→'], does: 'On the map: pan, finely with Shift' });
  shortcut({ keys: ['Enter'], does: 'On the map: place a point at the crosshair' });
  shortcut({ keys: ['+', '='], does: 'Zoom in', run: () => zoomBy(1) });
  shortcut({ keys: ['-'], does: 'Zoom out', run: () => zoomBy(-1) });
  shortcut({ keys: ['0'], does: 'Show the whole map', run: () => show([]) });
</script>

<div class={['frame', { placing: onplace }]}>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
  <div
    class="sheet daylight"
    role="application"
    tabindex="0"
    aria-label="Map: {map.name}"
    aria-busy={!opened && !fault}
    onkeydown={press}
    {@attach (element) => untrack(() => create(element))}
  ></div>
  {#if leaflet}{@render children(aim)}{/if}
  <svg class="crosshair daylight" viewBox="-20 -20 40 40" aria-hidden="true">
    {#each ['edge', 'ink'] as part (part)}
      <path class={part} d="M-17 0h12M5 0h12M0-17v12M0 5v12" />
    {/each}
  </svg>
  <div class="zoom stack">
    <Button small repeats icon={Plus} label="Zoom in" onclick={() => zoomBy(1)} />
    <Button small repeats icon={Minus} label="Zoom out" onclick={() => zoomBy(-1)} />
    <Button small icon={Maximize} label="Show the whole map" onclick={() => show([])} />
  </div>
  {#if map.milesPerPixel}
    <div class="scale">
      <ScaleBar milesPerPixel={map.milesPerPixel / (AT_ZOOM_0 * 2 ** zoom)} />
    </div>
  {/if}
  {#if fault}
    <div class="middle"><Notice tone="bad">{fault}</Notice></div>
  {:else if !opened}
    <div class="middle"><Progress label="Unrolling the map" /></div>
  {/if}
</div>

<style>
  .frame {
    position: relative;
    min-height: 18rem;
    border: 1px solid var(--line-strong);
    background: var(--paper-sunk);
  }

  .frame > * {
    position: absolute;
  }

  .frame > .sheet {
    inset: 0;
    z-index: 0;
    background: none;
  }

  .sheet :global(canvas) {
    display: block;
  }

  .placing .sheet {
    cursor: crosshair;
  }

  .frame:has(.sheet:focus-visible) {
    outline: 2px solid var(--info);
    outline-offset: 2px;
  }

  .sheet:focus-visible {
    outline: 0;
  }

  .crosshair,
  .middle {
    top: 50%;
    left: 50%;
    translate: -50% -50%;
    pointer-events: none;
  }

  .crosshair {
    display: none;
    width: 40px;
    stroke-linecap: round;
  }

  .placing .sheet:focus-visible ~ .crosshair {
    display: block;
  }

  .edge {
    stroke: var(--paper-raised);
    stroke-width: 5;
  }

  .ink {
    stroke: var(--ink);
    stroke-width: 2;
  }

  .zoom {
    --gap: var(--space-1);
    top: var(--space-2);
    left: var(--space-2);
  }

  .scale {
    bottom: var(--space-2);
    left: var(--space-2);
    pointer-events: none;
  }
</style>
