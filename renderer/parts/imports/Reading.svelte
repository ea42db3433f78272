<!-- @component How far a reading has come, once it has taken long enough to notice. -->
<script lang="ts">
  import { Button, Progress } from '../../ui';
  import type { Reader } from './reader.svelte';

  let { reader }: { reader: Pick<Reader<never>, 'progress' | 'cancel'> } = $props();

  const NOTICED_MS = 250;

  const isReading = $derived(reader.progress !== undefined);
  let noticed = $state(false);

  $effect(() => {
    noticed = false;
    const timer = isReading ? setTimeout(() => (noticed = true), NOTICED_MS) : undefined;
    return () => clearTimeout(timer);
  });
</script>

{#if noticed && reader.progress}
  {const { done, of } = $derived(reader.progress)}
  <div>
    <Progress
      label={of > 1 ? `Reading file ${done + 1} of ${of}` : 'Reading'}
      value={of > 1 ? done : undefined}
      max={of}
    />
    <Button small label="Cancel reading" onclick={reader.cancel}>Cancel</Button>
  </div>
{/if}

<style>
  div {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: end;
    gap: var(--space-3);
  }
</style>
