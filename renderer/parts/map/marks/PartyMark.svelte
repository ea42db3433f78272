<script lang="ts">
  import type { Point } from '../../../../src/model/map/line';
  import Pin from './Pin.svelte';

  let { at, astray, onclick }: { at: Point; astray: boolean; onclick?: () => void } = $props();
</script>

<Pin {at} layer={3} {onclick}>
  <svg width="30" height="38" viewBox="-15 -37 30 38" data-party>
    <path d="M0-1C-4-10-12-15-12-23a12 12 0 0 1 24 0C12-15 4-10 0-1z" />
    {#if astray}<text y="-17">?</text>{:else}<circle cy="-23" r="4.5" />{/if}
  </svg>
</Pin>

<style>
  /* Its tip is on the spot. */
  svg {
    margin-bottom: 38px;
    fill: var(--paper-raised);
  }

  path {
    fill: var(--accent);
    stroke: var(--paper-raised);
    stroke-width: 2;
  }

  text {
    font: 700 18px var(--sans);
    text-anchor: middle;
  }
</style>
