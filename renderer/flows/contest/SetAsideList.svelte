<script lang="ts">
  import { counted } from '../../../src/base/phrases';
  import { Button } from '../../ui';
  import { firstPages, type Comparison } from './work/comparison';

  let { setAside, open = $bindable(false) }: { setAside: Comparison['setAside']; open?: boolean } =
    $props();

  let pages = $state(1);
</script>

{#if setAside.count > 0}
  <details bind:open>
    <summary>Set aside: {counted(setAside.count, 'entry', 'entries')}</summary>
    <ul>
      {#each open ? firstPages(setAside, pages) : [] as { date, what, why }, index (index)}
        <li><b>{date}.</b> {what} <i class="muted">({why})</i></li>
      {/each}
    </ul>
    {#if setAside.pages.length > pages}
      <Button small onclick={() => (pages += 10)}>Show later entries</Button>
    {/if}
  </details>
{/if}

<style>
  ul {
    padding-inline-start: var(--space-5);
    font-size: var(--text-sm);
  }
</style>
