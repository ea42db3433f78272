<script lang="ts">
  import type { Snippet } from 'svelte';

  let {
    label = '',
    height,
    children,
  }: { label?: string; height: number; children: Snippet } = $props();
</script>

<div class="lane" style:height="{height}px">
  <span class="truncate"><bdi title={label}>{label}</bdi></span>
  <div>{@render children()}</div>
</div>

<style>
  .lane {
    display: grid;
    grid-template: 100% / var(--gutter) minmax(0, 1fr);
    font-size: var(--text-xs);
  }

  span {
    align-self: center;
    padding-inline-end: var(--space-2);
    color: var(--ink-soft);
    line-height: 14px;
  }

  .lane > div {
    position: relative;
    overflow: hidden;
    contain: strict;
  }

  .lane > div > :global(svg) {
    position: absolute;
    inset-inline: 0;
  }
</style>
