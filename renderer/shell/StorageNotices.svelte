<!-- @component What was not saved, recovered or set aside. It stays until the DM has read it. -->
<script lang="ts">
  import { listed } from '../../src/base/phrases';
  import { reasonOf } from '../storage/host/reason';
  import {
    bringBack,
    declineFound,
    storage,
    switchToParted,
    type Parted,
  } from '../storage/storage.svelte';
  import { Button, Notice, Progress, toast } from '../ui';

  interface Offer {
    label: string;
    take: () => Promise<void>;
  }

  const offered = $derived(storage.found.filter(({ declined }) => !declined));

  function report(error: unknown): void {
    storage.failing = reasonOf(error);
  }

  function forget(parted: Parted): void {
    storage.parted = storage.parted.filter((each) => each !== parted);
  }

  async function switchTo(parted: Parted): Promise<void> {
    await switchToParted(parted);
    forget(parted);
    toast(`Now on “${parted.branch}”. Undo goes back.`);
  }
</script>

{#snippet message(tone: 'bad' | 'warn', text: string, dismiss: () => void, offer?: Offer)}
  <Notice {tone}>
    <div class="message">
      <p>{text}</p>
      {#if offer}
        <Button small variant="primary" onclick={() => offer.take().catch(report)}>
          {offer.label}
        </Button>
      {/if}
      <Button small onclick={dismiss}>Dismiss</Button>
    </div>
  </Notice>
{/snippet}

<aside aria-label="Storage" aria-live="polite">
  {#if storage.failing}
    {@render message('bad', storage.failing, () => (storage.failing = undefined))}
  {/if}
  {#if offered.length > 0}
    {@render message(
      'warn',
      `This computer still has ${listed(offered.map(({ name }) => `“${name}”`))}, from a data folder that was deleted or replaced.`,
      () => declineFound().catch(report),
      {
        label: offered.length > 1 ? 'Bring them back' : 'Bring it back',
        take: () => bringBack(offered),
      },
    )}
  {/if}
  {#each storage.parted as parted (parted)}
    {@render message(
      'warn',
      `“${parted.name}” was played in two places. It stands where it was played last, and the history keeps the other play as the branch “${parted.branch}”.`,
      () => forget(parted),
      { label: 'Switch to that branch', take: () => switchTo(parted) },
    )}
  {/each}
  {#each storage.notices as notice, index (notice)}
    {@render message('warn', notice, () => storage.notices.splice(index, 1))}
  {/each}
  {#if storage.repairing !== undefined}
    <Progress
      label="Checking the campaign’s records"
      value={storage.repairing}
      oncancel={storage.cancel}
    />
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
    grid-template-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    align-items: start;
    gap: var(--space-3);
    overflow-wrap: anywhere;
  }
</style>
