<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import type { Figure } from './figures';

  let { figures }: { figures: Figure[] } = $props();
</script>

<dl>
  {#each figures as { label, value, range, alarming } (label)}
    <div>
      <dt class="eyebrow">{label}</dt>
      <dd>
        <strong class={{ alarming }}>
          {#if alarming}<TriangleAlert size="0.8em" aria-label="Beware:" role="img" />{/if}
          {value}
        </strong>
        <small class="muted">{range}</small>
      </dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2) var(--space-5);
  }

  strong {
    font: 600 var(--text-xl) / 1.15 var(--serif);
    font-variant-numeric: lining-nums tabular-nums;
  }

  strong :global(svg) {
    display: inline;
  }

  .alarming {
    color: var(--bad);
  }
</style>
