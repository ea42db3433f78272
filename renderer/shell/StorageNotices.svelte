<!-- @component What was not saved, recovered or set aside. It stays until the DM has read it. -->
<script lang="ts">
  import { storage } from '../storage/storage.svelte';
  import { Button, Notice, Progress } from '../ui';
</script>

{#snippet message(tone: 'bad' | 'warn', text: string, dismiss: () => void)}
  <Notice {tone}>
    <div class="message">
      <p>{text}</p>
      <Button small onclick={dismiss}>Dismiss</Button>
    </div>
  </Notice>
{/snippet}

<aside aria-label="Storage" aria-live="polite">
  {#if storage.failing}
    {@render message('bad', storage.failing, () => (storage.failing = undefined))}
  {/if}
  {#each storage.notices as notice, index (notice)}
    {@render message('warn', notice, () => storage.notices.splice(index, 1))}
  {/each}
  {#if storage.repairing !== undefined}
    <Progress label="Checking the campaign’s records" value={storage.repairing} />
  {/if}
</aside>

<style>
  aside {
    display: grid;
    gap: var(--space-1);
    max-height: 40dvh;
    overflow: auto;
  }

  aside:has(> :global(*)) {
    padding: var(--space-2) var(--space-4) 0;
  }

  .message {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: start;
    gap: var(--space-3);
    overflow-wrap: anywhere;
  }
</style>
