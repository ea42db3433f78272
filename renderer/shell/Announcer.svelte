<script lang="ts">
  import { announcement } from '../ui/browser/announce.svelte';

  const SHOWN_MS = 4000;
  const latest = $derived(announcement());

  // As a popover it lies above any open dialog.
  function showBriefly(element: HTMLElement): () => void {
    element.showPopover();
    const timer = setTimeout(() => element.hidePopover(), SHOWN_MS);
    return () => clearTimeout(timer);
  }
</script>

<div aria-live="polite">
  {#key latest}
    {#if latest?.shown}
      <p popover="manual" {@attach showBriefly}>{latest.text}</p>
    {:else if latest}
      <p class="visually-hidden">{latest.text}</p>
    {/if}
  {/key}
</div>

<style>
  div {
    position: fixed;
    top: 0;
  }

  [popover] {
    inset: var(--space-3) 0 auto;
    max-width: min(36rem, 90vw);
    margin-inline: auto;
    padding: var(--space-2) var(--space-4);
    border: 0;
    border-radius: var(--radius-lg);
    background: var(--ink);
    box-shadow: var(--shadow-lifted);
    color: var(--paper);
    pointer-events: none;
  }
</style>
