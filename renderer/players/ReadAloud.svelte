<!-- @component Words read aloud. Nobody at the table can scroll, so they are set smaller until they fit. -->
<script lang="ts">
  import type { PublicAloud } from '../../src/projections/players/aloud';
  import Formatted from '../parts/prose/Formatted.svelte';

  let { aloud }: { aloud: PublicAloud } = $props();

  /** In rem, which follows the window. */
  const SIZES = [1.3, 1.2, 1.1, 1, 0.9, 0.8, 0.7, 0.6, 0.5];

  let height = $state(0);

  function fit(box: HTMLElement): void {
    void [aloud, aloud.long && height];
    for (const size of SIZES) {
      box.style.fontSize = `${size}rem`;
      if (box.scrollHeight <= box.clientHeight) return;
    }
  }
</script>

<div class={{ long: aloud.long }} role="status" bind:offsetHeight={height} {@attach fit}>
  <Formatted blocks={aloud.blocks} />
</div>

<style>
  div {
    flex: none;
    max-height: 30dvh;
    padding: var(--space-2) var(--space-4);
    overflow-y: auto;
    border-radius: var(--radius);
    background: var(--accent-wash);
    font-family: var(--serif);
    line-height: 1.3;
    white-space: pre-line;
  }

  .long {
    flex: 1;
    align-content: safe center;
    min-height: 0;
    max-height: none;
    padding-inline: var(--space-6);
  }
</style>
