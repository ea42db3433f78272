<!-- @component A road winding through hills to the mountains, in pen and wash. -->
<script lang="ts">
  const HORIZON = 'M10 156q130-44 270-20t250-6t300 14';
  const PEAKS = [
    [462, 152, 80],
    [650, 132, 84],
    [556, 146, 122],
    [722, 140, 56],
  ] as const;
  const PINES = [
    [84, 150],
    [104, 158],
    [126, 148],
    [146, 160],
    [62, 162],
    [318, 146],
    [338, 152],
    [738, 172],
    [760, 166],
    [782, 176],
  ] as const;
</script>

<svg viewBox="0 0 840 220" aria-hidden="true">
  <circle class="sun" cx="248" cy="66" r="26" />
  <circle class="faint halo" cx="248" cy="66" r="35" />
  <path class="faint" d="M330 52q6-6 11 0q5-6 11 0M362 38q4-5 8 0q4-5 8 0M120 84h70m-46 9h72" />
  {#each PEAKS as [x, y, size] (x)}
    <g transform="translate({x} {y}) scale({size / 100})">
      <path class="paper" d="M-96 0L-48-58l12 8L0-100l30 40 10-4L96 0" />
      <path class="shade" d="M0-100l30 40 10-4L96 0H22L4-30l8-14-16-26z" />
      <path class="faint" d="M-20-72l10 8 6-6M-48-58l4 22-10 16" />
    </g>
  {/each}
  <path class="ground" d="{HORIZON}V220H10" />
  <path d={HORIZON} />
  <path class="faint" d="M40 196q70-16 130-10M420 204q90-14 190-2M640 158q50-8 84-2M196 154l30-3" />
  {#each PINES as [x, y] (x)}
    <path class="pine" d="M{x} {y}v-6h-10l7-11h-4l7-14 7 14h-4l7 11h-10" />
  {/each}
  <path class="road" d="M232 200c70 12 120 4 160-14s70-16 120-16s76-8 79-30" />
  <path class="paper" d="M176 202l22-32 22 32zM198 184l-7 18h14zM194 164l4 6 4-6" />
  <path class="flag" d="M592 134v-26l17 6-17 7" />
</svg>

<style>
  svg {
    width: 100%;
    max-height: 32dvh;
    fill: none;
    stroke: var(--ink-soft);
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 1.4;
  }

  path {
    vector-effect: non-scaling-stroke;
  }

  .paper {
    fill: var(--paper);
  }

  .ground {
    fill: var(--paper);
    stroke: none;
  }

  .shade {
    fill: var(--line);
    stroke: none;
    opacity: 0.7;
  }

  .faint {
    stroke: var(--line-strong);
    stroke-width: 1;
  }

  .halo {
    stroke-dasharray: 1 7;
  }

  .sun {
    fill: var(--gilt);
    stroke: none;
  }

  .pine {
    fill: var(--good-wash);
    stroke: var(--good);
  }

  .road {
    stroke: var(--accent);
    stroke-dasharray: 1 8;
    stroke-width: 3;
  }

  .flag {
    fill: var(--accent);
    stroke: var(--accent);
  }
</style>
