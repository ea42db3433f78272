<script lang="ts">
  import { rollTitle } from '../../../src/history/roll-words';
  import { namesOf, type Naming } from '../../../src/history/words';
  import type { Entry } from '../../../src/log/records';
  import { linesOf } from './lines';
  import RollLine from './RollLine.svelte';

  let { entries, naming }: { entries: readonly Entry[]; naming: Naming } = $props();

  const lines = $derived(linesOf(entries, naming));
  const names = $derived(namesOf(naming));

  let height = $state(0);

  function showLatest(log: HTMLElement): void {
    if (lines.length > 0 && height > 0) log.scrollTop = log.scrollHeight;
  }
</script>

<section>
  <h2 class="eyebrow">What just happened</h2>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it is scrolled from the keyboard) -->
  <div
    role="log"
    aria-label="What just happened"
    tabindex="0"
    bind:clientHeight={height}
    {@attach showLatest}
  >
    {#each lines as line (line.id)}
      <div class={['line', line.kind, { fresh: line.fresh }]}>
        {#if line.kind === 'rolls'}
          {const brief = $derived(line.rolls.length > 1)}
          {#if brief}<p class="grid">{rollTitle(line.rolls[0].roll)}</p>{/if}
          {#each line.rolls as made (made.entry)}<RollLine {...made} {names} {brief} />{/each}
        {:else}
          <p>{line.text}</p>
        {/if}
      </div>
    {/each}
  </div>
</section>

<style>
  section {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  }

  [role='log'] {
    overflow-y: auto;
    mask-image: linear-gradient(transparent, #000 var(--space-3));
    scrollbar-width: thin;
  }

  [role='log']:focus-visible {
    mask-image: none;
  }

  .line {
    padding-inline-start: var(--space-1);
    border-inline-start: 2px solid transparent;
    color: var(--ink-soft);
  }

  .line:first-child {
    margin-top: var(--space-2);
  }

  .fresh {
    border-color: var(--accent);
    color: var(--ink);
  }

  p {
    padding: 0.1875rem var(--space-1);
    font: var(--text-md) / 1.2 var(--serif);
    font-variant-numeric: lining-nums;
    white-space: pre-line;
  }

  .grid {
    font-weight: 650;
  }

  .note p {
    font-style: italic;
  }

  .alarm p {
    color: var(--bad);
    font-weight: 500;
  }

  .day p {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding-block: var(--space-2) var(--space-1);
    font-size: var(--text-lg);
    font-weight: 700;
  }

  .day p::after {
    flex: 1;
    border-top: 1px solid var(--line);
    content: '';
  }
</style>
