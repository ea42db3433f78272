<script lang="ts">
  import { counted } from '../../../src/base/phrases';
  import { entryWords, type Naming } from '../../../src/campaign/words/entry-words';
  import type { SetAside } from '../../../src/contest/rebase';
  import { shortDateText } from '../../../src/model/calendar/reckoning';

  interface Props {
    setAside: readonly SetAside[];
    naming: Naming;
    open?: boolean;
  }

  let { setAside, naming, open = $bindable(false) }: Props = $props();
</script>

{#if setAside.length > 0}
  <details bind:open>
    <summary>Set aside: {counted(setAside.length, 'entry', 'entries')}</summary>
    <ul>
      {#each open ? setAside : [] as { entry, why } (entry.n)}
        <li>
          <b>{shortDateText(naming.reckoning, entry.day)}.</b>
          {entryWords(entry, naming).join(' ') || 'A choice.'}
          <i class="muted">({why.replace(/\.$/, '')})</i>
        </li>
      {/each}
    </ul>
  </details>
{/if}

<style>
  ul {
    padding-inline-start: var(--space-5);
    font-size: var(--text-sm);
  }
</style>
