<script lang="ts">
  import { eventWords, type Naming } from '../../../../src/campaign/words/entry-words';
  import type { Verdict } from '../../../../src/projections/history/versions';
  import RollResult from '../../../parts/roll/RollResult.svelte';
  import type { History } from '../model/history.svelte';
  import Versions from './Versions.svelte';

  interface Props {
    history: History;
    verdict: Verdict;
    naming: Naming;
    onpick: (entry: number) => void;
  }

  let { history, verdict, naming, onpick }: Props = $props();
</script>

{#snippet lines(title: string, items: string[])}
  {#if items.length > 0}
    <h3 class="eyebrow">{title}</h3>
    <ul>
      {#each items as item, index (index)}<li>{item}</li>{/each}
    </ul>
  {/if}
{/snippet}

<h2>A contested roll</h2>
<p>{eventWords(verdict, naming)}</p>
{#if verdict.claimed && verdict.verdict !== 'replayed'}
  <h3 class="eyebrow">As claimed</h3>
  <RollResult roll={verdict.claimed} />
{/if}
{@render lines('What changed', verdict.changed)}
{@render lines('Set aside', verdict.setAside)}
<Versions {history} key={verdict.key} {onpick} />

<style>
  h2 {
    font-size: var(--text-lg);
  }

  ul {
    margin-top: calc(-1 * var(--space-2));
    padding-inline-start: var(--space-4);
    font-size: var(--text-sm);
  }
</style>
