<script lang="ts">
  import House from '@lucide/svelte/icons/house';
  import type { Point } from '../../../../src/model/map/line';
  import Pin from './Pin.svelte';

  let { at, name, onclick }: { at: Point; name: string; onclick: () => void } = $props();
</script>

<Pin {at} layer={1} {onclick}>
  <span class="place" data-place={name}><House size={14} /><bdi class="truncate">{name}</bdi></span>
</Pin>

<style>
  .place {
    display: flex;
    padding: 3px;
    border: 1.5px solid var(--ink);
    border-radius: 50%;
    background: var(--paper-raised);
    color: var(--ink);
  }

  bdi {
    position: absolute;
    top: 50%;
    left: calc(100% + 3px);
    max-width: 13rem;
    padding: 0 0.4em;
    border-radius: var(--radius);
    background: var(--paper-raised);
    font: italic 600 var(--text-sm) / 1.35 var(--serif);
    translate: 0 -50%;
    pointer-events: none;
  }
</style>
