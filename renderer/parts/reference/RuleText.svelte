<script lang="ts">
  import type { RootContent } from 'mdast';
  import Typeset from '../prose/Typeset.svelte';

  let { blocks }: { blocks: readonly RootContent[] } = $props();
</script>

<div><Typeset {blocks} /></div>

<style>
  /* Rules are full of figures that are looked up, not read in passing. */
  div > :global(.prose) {
    font-variant-numeric: lining-nums;
  }

  div > :global(.prose table) {
    margin-block: var(--space-3) var(--space-4);
    font-size: 0.9375rem;
  }

  div :global(td) {
    vertical-align: baseline;
    overflow-wrap: normal;
  }

  div :global(td:first-child) {
    font-weight: 600;
  }

  div > :global(.prose strong) {
    margin-inline-end: var(--space-1);
    color: var(--accent);
  }

  div :global(mark) {
    box-shadow: 0 2px var(--warn);
  }

  div :global(li + li) {
    margin-top: var(--space-1);
  }
</style>
