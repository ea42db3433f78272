<!-- @component Moons in a row, each at its `x`. Whatever holds it says their phases in words. -->
<script lang="ts">
  import { discPath, shadowPath } from './moon-shape';

  let { moons, width = 12 }: { moons: { turn: number; x?: number }[]; width?: number | string } =
    $props();

  const R = 4.5;
</script>

<svg {width} height="12" aria-hidden="true">
  <path class="lit" d={moons.map(({ x = 6 }) => discPath(x, 6, R)).join('')} />
  <path class="dark" d={moons.map(({ turn, x = 6 }) => shadowPath(turn, x, 6, R)).join('')} />
</svg>

<style>
  svg {
    display: block;
  }

  .lit {
    fill: light-dark(#fff6d6, var(--ink));
    stroke: var(--line-strong);
  }

  .dark {
    fill: light-dark(var(--ink-soft), var(--paper-sunk));
  }
</style>
