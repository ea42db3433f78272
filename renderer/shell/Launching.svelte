<!-- @component Stands in for the screens until this window may write. -->
<script lang="ts">
  import AppWindow from '@lucide/svelte/icons/app-window';
  import OctagonAlert from '@lucide/svelte/icons/octagon-alert';
  import { storage } from '../storage/storage.svelte';
  import { Button, Empty, Progress } from '../ui';

  const { launch } = $derived(storage);
</script>

<main>
  <h1 class="visually-hidden">Waylog</h1>
  {#if launch.phase === 'waiting'}
    <Empty title="Waylog is open in another window" icon={AppWindow}>
      Only one window writes at a time, so that two cannot tell different stories. This one will
      carry on as soon as the other closes.
      {#snippet actions()}
        <Button variant="primary" onclick={launch.takeOver}>Use this window instead</Button>
      {/snippet}
    </Empty>
  {:else if launch.phase === 'failed'}
    <Empty title="Your campaigns could not be opened" icon={OctagonAlert}>
      <p role="alert">{launch.reason}</p>
      {#snippet actions()}
        <Button variant="primary" onclick={() => location.reload()}>Try again</Button>
      {/snippet}
    </Empty>
  {:else if storage.repairing !== undefined}
    <Empty title="Checking a campaign">
      <Progress label="Reading its records" value={storage.repairing} />
    </Empty>
  {/if}
</main>

<style>
  main {
    display: grid;
    height: 100dvh;
    overflow: auto;
  }
</style>
