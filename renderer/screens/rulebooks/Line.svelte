<!-- @component A sentence of the rules with fields in it. `was` marks it as changed, and says from what. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { was, children }: { was?: string | false; children: Snippet } = $props();
</script>

<div class={['line', { changed: was }]}>
  {@render children()}
  {#if was}<span class="tag" data-tone="warn">was {was}</span>{/if}
</div>

<style>
  .line {
    margin-inline-start: calc(-1 * var(--space-2) - 3px);
    padding-inline-start: var(--space-2);
    border-inline-start: 3px solid transparent;
    font: 1.0625rem / 1.9 var(--serif);
  }

  .changed {
    border-color: var(--warn);
  }

  .line > :global(.field) {
    display: inline-grid;
    justify-items: start;
    margin-inline: 0.15em;
    font: var(--text-sm) var(--sans);
  }

  .line :global(:is(input:not([type]), select)) {
    min-height: var(--control-sm);
    padding-block: 0;
  }

  .line :global(input[inputmode]) {
    width: 3.6rem;
    text-align: center;
  }

  .line :global(input[inputmode][placeholder]) {
    width: 5.25rem;
  }
</style>
