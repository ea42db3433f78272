<!-- @component A few words on a slip of paper, below a point of the map. -->
<script lang="ts">
  import type { Point } from '../../../../src/model/map/line';
  import Pin from './Pin.svelte';

  let { at, text }: { at: Point; text: string } = $props();
</script>

<Pin {at}><span class="truncate" dir="auto">{text}</span></Pin>

<style>
  span {
    max-width: 13rem;
    padding: 0 0.45em;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--paper-raised);
    color: var(--ink);
    font: 600 var(--text-sm) / 1.35 var(--serif);
    font-variant-numeric: lining-nums;
    translate: 0 1.35rem;
  }
</style>
