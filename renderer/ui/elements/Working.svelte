<!-- @component How far long work has come, once it has taken long enough to notice. -->
<script lang="ts">
  import Button from './Button.svelte';
  import Progress from './Progress.svelte';

  interface Props {
    doing: { label: string; share?: number } | undefined;
    /** Left out for work that is past calling off. */
    oncancel?: () => void;
    cancelLabel?: string;
  }

  let { doing, oncancel, cancelLabel }: Props = $props();

  const NOTICED_MS = 250;

  const isWorking = $derived(doing !== undefined);
  let noticed = $state(false);

  $effect(() => {
    noticed = false;
    const timer = isWorking ? setTimeout(() => (noticed = true), NOTICED_MS) : undefined;
    return () => clearTimeout(timer);
  });
</script>

{#if doing && !noticed}
  <span hidden data-working></span>
{:else if doing}
  <div data-working>
    <Progress label={doing.label} value={doing.share} />
    {#if oncancel}<Button small label={cancelLabel} onclick={oncancel}>Cancel</Button>{/if}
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
