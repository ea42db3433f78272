<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import Info from '@lucide/svelte/icons/info';
  import OctagonAlert from '@lucide/svelte/icons/octagon-alert';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import type { Snippet } from 'svelte';

  const ICONS = { info: Info, good: CircleCheck, warn: TriangleAlert, bad: OctagonAlert };

  let { tone = 'info', children }: { tone?: keyof typeof ICONS; children: Snippet } = $props();

  const Icon = $derived(ICONS[tone]);
</script>

<div class="notice" data-tone={tone} role={tone === 'bad' ? 'alert' : undefined}>
  <span><Icon size={17} aria-hidden="true" /></span>
  <div>{@render children()}</div>
</div>

<style>
  .notice {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: var(--space-2);
    padding: 0.375rem var(--space-3);
    border-radius: var(--radius);
    background: var(--wash);
  }

  span {
    display: flex;
    align-items: center;
    height: 1lh;
    color: var(--tone);
  }
</style>
