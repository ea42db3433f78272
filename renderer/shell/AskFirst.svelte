<!-- @component Puts the question of `askFirst`, above any dialog that is open. -->
<script lang="ts">
  import { Button, Dialog, Notice } from '../ui';
  import { asking } from '../ui/browser/ask-first.svelte';

  const id = $props.id();
  const asked = $derived(asking());
</script>

{#if asked}
  <Dialog title="Before you do" onclose={() => asked?.answer(false)}>
    <div {id} class="stack">
      {#each asked.cautions as { text }, index (index)}<Notice tone="warn">{text}</Notice>{/each}
    </div>
    <!-- Going back has the focus, so that a second Enter does no harm. -->
    <div class="row">
      <Button aria-describedby={id} onclick={() => asked?.answer(false)}>Go back</Button>
      <Button variant="danger" onclick={() => asked?.answer(true)}>
        {asked.cautions[0]?.goAhead}
      </Button>
    </div>
  </Dialog>
{/if}
