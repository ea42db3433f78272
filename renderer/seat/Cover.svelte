<!-- @component The page before there is a seat: the journal's cover, with a label on it. -->
<script lang="ts">
  import Compass from '@lucide/svelte/icons/compass';
  import type { Snippet } from 'svelte';

  let { title, children }: { title: string; children: Snippet } = $props();
</script>

<main>
  <p class="brand"><Compass size={56} strokeWidth={1} aria-hidden="true" />Waylog</p>
  <div class="sheet stack">
    <h1>{title}</h1>
    {@render children()}
  </div>
</main>

<style>
  main {
    display: grid;
    grid-template-columns: minmax(0, 24rem);
    place-content: center;
    gap: var(--space-5);
    min-height: 100dvh;
    padding: var(--space-5);
    background: var(--spine);
    outline: 3px double var(--gilt);
    outline-offset: -0.75rem;
    text-align: center;
  }

  .brand {
    display: grid;
    justify-items: center;
    color: var(--gilt);
    font: 600 var(--text-2xl) var(--serif);
  }

  h1 {
    font-size: var(--text-xl);
  }
</style>
