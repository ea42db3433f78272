<!-- @component A round mark on the map, with more room to take hold of it than it shows. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import Pin from './Pin.svelte';

  interface Props extends Omit<ComponentProps<typeof Pin>, 'children'> {
    kind: 'stop' | 'end' | 'point' | 'picked' | 'bend';
  }

  let { kind, ...pin }: Props = $props();
</script>

<Pin layer={kind === 'bend' ? 1 : 2} {...pin}>
  <span class={[kind, { movable: pin.ondrop }]} data-dot={kind}></span>
</Pin>

<style>
  span {
    padding: 4px;
  }

  span::before {
    display: block;
    width: var(--size, 12px);
    height: var(--size, 12px);
    border: 2.5px solid var(--ring, var(--info));
    border-radius: 50%;
    background: var(--paper-raised);
    content: '';
  }

  .movable {
    cursor: move;
  }

  .stop {
    --ring: var(--accent);
  }

  .end {
    --ring: var(--ink);
    --size: 10px;
  }

  .picked {
    --size: 22px;
  }

  .bend {
    --size: 8px;
  }

  .bend::before {
    border-width: 1px;
  }
</style>
