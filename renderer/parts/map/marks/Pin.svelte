<!-- @component Centres its content on a point of the enclosing map. The panel says the same in words. -->
<script lang="ts">
  import { divIcon, marker, type Marker } from 'leaflet';
  import { untrack, type Snippet } from 'svelte';
  import type { Point } from '../../../../src/model/map/line';
  import { enclosingMap, toLatLng, toPoint } from '../viewport/leaflet';

  interface Props {
    at: Point;
    /** A higher layer lies on top. */
    layer?: number;
    onclick?: () => void;
    oncontextmenu?: () => void;
    /** Makes it draggable. `ondrop` is called once, at the end. */
    ondrag?: (to: Point) => void;
    ondrop?: (to: Point) => void;
    children: Snippet;
  }

  let { at, layer = 0, onclick, oncontextmenu, ondrag, ondrop, children }: Props = $props();

  const map = enclosingMap();
  let pin = $state.raw<Marker>();

  function add(html: HTMLElement): () => void {
    const made = marker(toLatLng(at), {
      icon: divIcon({ html, className: '', iconSize: [0, 0] }),
      keyboard: false,
      interactive: !!(onclick ?? ondrop),
      draggable: !!ondrop,
      zIndexOffset: layer * 10_000,
    });
    made.on({
      click: () => onclick?.(),
      contextmenu: () => oncontextmenu?.(),
      drag: () => ondrag?.(toPoint(made.getLatLng())),
      dragend: () => {
        ondrop?.(toPoint(made.getLatLng()));
        made.setLatLng(toLatLng(at));
      },
    });
    pin = made.addTo(map());
    return () => made.remove();
  }

  $effect(() => void pin?.setLatLng(toLatLng(at)));
</script>

<!-- Leaflet takes the inner element away, and Svelte keeps the outer to find its place by. -->
<div hidden>
  <div class="pin" aria-hidden="true" {@attach (pin) => untrack(() => add(pin))}>
    {@render children()}
  </div>
</div>

<style>
  .pin {
    position: absolute;
    display: flex;
    width: max-content;
    translate: -50% -50%;
  }
</style>
