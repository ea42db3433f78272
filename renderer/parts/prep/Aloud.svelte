<!-- @component Words for the players. Nothing, if there are none. -->
<script lang="ts">
  import type { Writing } from '../../../src/model/world/writing';
  import WrittenText from '../notes/WrittenText.svelte';

  let { writing, caption }: { writing: Writing; caption?: string } = $props();
</script>

{#if writing.text.trim()}
  <figure>
    <blockquote class="prose"><WrittenText {writing} /></blockquote>
    {#if caption}<figcaption class="muted"><small><bdi>{caption}</bdi></small></figcaption>{/if}
  </figure>
{/if}

<style>
  figure {
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
    background: var(--accent-wash);
  }

  blockquote {
    padding: 0;
    border: 0;
    line-height: 1.3;
  }
</style>
