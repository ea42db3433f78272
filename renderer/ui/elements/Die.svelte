<script lang="ts">
  import { dieShape } from './die-shapes';

  interface Props {
    sides?: number;
    /** Left out for a die that is yet to be rolled. */
    face?: number;
    dropped?: boolean;
    tone?: 'good' | 'bad';
    /** In pixels. */
    size?: number;
  }

  let { sides = 20, face, dropped = false, tone, size = 34 }: Props = $props();

  const shape = $derived(dieShape(sides));
  const label = $derived(
    face === undefined ? `d${sides}` : `d${sides}: ${face}${dropped ? ', dropped' : ''}`,
  );
</script>

<svg
  viewBox="0 0 40 40"
  width={size}
  height={size}
  role="img"
  aria-label={label}
  class={{ dropped }}
  data-tone={dropped ? undefined : tone}
>
  <path class="edge" d={shape.edge} />
  <path class="top" d={shape.top} />
  <path class="ridges" d={shape.ridges} />
  <text x="20" y={shape.y}>{face ?? ''}</text>
  {#if dropped}<path class="strike" d="M7 34 33 7" />{/if}
</svg>

<style>
  svg {
    stroke: var(--tone, var(--ink));
    stroke-linejoin: round;
    vertical-align: middle;
  }

  svg:not([data-tone]) {
    --tone: var(--ink);
    --wash: var(--paper-sunk);
  }

  svg.dropped {
    --tone: var(--ink-soft);
    --wash: transparent;
  }

  .edge {
    fill: var(--wash);
    stroke-width: 1.5;
  }

  .dropped .edge {
    stroke-dasharray: 3 2;
    stroke-width: 1;
  }

  .top,
  .ridges {
    fill: none;
    stroke-opacity: 0.35;
    stroke-width: 0.8;
  }

  .top {
    fill: var(--paper-raised);
  }

  .strike {
    stroke-opacity: 0.6;
  }

  text {
    fill: var(--tone);
    stroke: none;
    font: 700 15.5px var(--sans);
    letter-spacing: -0.03em;
    text-anchor: middle;
    dominant-baseline: central;
  }

  .dropped text {
    font-weight: 450;
  }
</style>
