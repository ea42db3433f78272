<script lang="ts">
  import { encode } from 'uqr';

  let { text }: { text: string } = $props();

  const { size, data } = $derived(encode(text, { ecc: 'M', border: 4 }));
  const squares = $derived(
    data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join(''),
  );
</script>

<svg class="daylight" viewBox="0 0 {size} {size}" role="img" aria-label="The link as a QR code">
  <path d={squares} />
</svg>

<style>
  svg {
    width: 15rem;
    border-radius: var(--radius-lg);
    background: var(--paper-raised);
    fill: var(--ink);
    shape-rendering: crispEdges;
  }
</style>
