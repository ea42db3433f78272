<!-- @component Names each drawn leg at its middle, and marks its ends. -->
<script lang="ts">
  import { pointAlong, pointsOn, type Point } from '../../../../src/model/map/line';
  import type { DraftLeg } from '../../legs/draft-leg';
  import Dot from './Dot.svelte';
  import Label from './Label.svelte';

  interface Props {
    map: string;
    legs: readonly DraftLeg[];
    kind: 'stop' | 'point';
  }

  let { map, legs, kind }: Props = $props();
</script>

{#each legs as leg, index (index)}
  {const points = $derived(pointsOn(map, leg))}
  {#if points.length > 0}
    <Dot {kind} layer={0} at={points[0] as Point} />
    <Dot {kind} layer={0} at={points.at(-1) as Point} />
    <Label at={pointAlong(points, 0.5)} text={leg.name.trim() || `Leg ${index + 1}`} />
  {/if}
{/each}
