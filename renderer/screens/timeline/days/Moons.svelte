<!-- @component Moons in a row, each at its `x`. Whatever holds it says their phases in words. -->
<script lang="ts">
  let { moons, width = 12 }: { moons: { turn: number; x?: number }[]; width?: number | string } =
    $props();

  const R = 4.5;

  /** The dark part of a moon of radius `r` about `x`, `y`, as a path. It waxes from the right. */
  function shadowPath(turn: number, x: number, y: number, r: number): string {
    const bulge = Math.cos(2 * Math.PI * turn);
    const waxing = turn < 0.5;
    const rim = `M${x} ${y - r}A${r} ${r} 0 0 ${waxing ? 0 : 1} ${x} ${y + r}`;
    const edge = `A${(Math.abs(bulge) * r).toFixed(2)} ${r} 0 0 ${waxing === bulge > 0 ? 0 : 1} ${x} ${y - r}`;
    return `${rim}${edge}z`;
  }
</script>

<svg {width} height="12" aria-hidden="true">
  <path class="lit" d={moons.map(({ x = 6 }) => shadowPath(0, x, 6, R)).join('')} />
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
