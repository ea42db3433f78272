<!-- @component Lines on the enclosing map, edged in paper so that they show on any picture. -->
<script lang="ts">
  import { polyline } from 'leaflet';
  import type { Point } from '../../../../src/model/map/line';
  import { enclosingMap, toLatLng } from '../viewport/leaflet';

  interface Props {
    lines: readonly (readonly Point[])[];
    kind: 'trail' | 'behind' | 'believed' | 'ahead' | 'planned' | 'picked' | 'reach';
  }

  let { lines, kind }: Props = $props();

  const map = enclosingMap();
  const strokes = $derived(
    ['edge', 'ink'].map((part) =>
      polyline([], { className: `map-line ${part} ${kind}`, interactive: false }),
    ),
  );

  $effect(() => {
    const added = strokes.map((stroke) => stroke.addTo(map()));
    if (kind === 'trail') added.toReversed().forEach((stroke) => stroke.bringToBack());
    return () => added.forEach((stroke) => stroke.remove());
  });

  $effect(() => {
    const places = lines.map((line) => line.map(toLatLng));
    for (const stroke of strokes) stroke.setLatLngs(places);
  });
</script>

<style>
  :global {
    .map-line.edge {
      stroke: var(--paper-raised);
      stroke-opacity: 0.85;
      stroke-width: calc(var(--width, 3.5px) + 3.5px);
    }

    .map-line.ink {
      stroke: var(--accent);
      stroke-width: var(--width, 3.5px);
    }

    .map-line.ink.ahead {
      stroke-dasharray: 7 8;
    }

    .map-line.ink:is(.planned, .picked, .reach) {
      stroke: var(--info);
    }

    .map-line.ink.believed {
      stroke: var(--info);
      stroke-dasharray: 1 7;
    }

    .map-line.ink.planned {
      stroke-dasharray: 12 6 0 6;
    }

    .map-line:is(.planned, .trail) {
      --width: 3px;
    }

    .map-line.reach {
      --width: 1.5px;
    }

    .map-line.ink.trail {
      stroke: var(--ink);
      stroke-dasharray: 0 7;
    }

    .map-line.edge.trail {
      stroke-opacity: 0.55;
    }
  }
</style>
