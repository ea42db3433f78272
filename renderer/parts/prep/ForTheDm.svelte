<!-- @component The DM's own part of an encounter or a scene. Nothing, if there is none. -->
<script lang="ts">
  import type { Writing } from '../../../src/model/world/writing';
  import WrittenText from '../notes/WrittenText.svelte';

  let { writing }: { writing: Writing } = $props();
</script>

{#if writing.text.trim()}
  <div class="own">
    <span class="eyebrow">For you alone</span>
    <WrittenText {writing} />
  </div>
{/if}

<style>
  .own {
    display: grid;
    padding: var(--space-1) var(--space-3) var(--space-2);
    border: 1px dashed var(--line-strong);
    border-radius: var(--radius);
    background: var(--paper);
    font: var(--text-md) / 1.3 var(--serif);
  }
</style>
