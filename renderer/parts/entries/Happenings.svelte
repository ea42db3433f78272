<script lang="ts">
  import { innerHeight } from 'svelte/reactivity/window';
  import type { Entry } from '../../../src/campaign/entry';
  import { namesOf, type Naming } from '../../../src/campaign/words/entry-words';
  import { gridTitle } from '../../../src/campaign/words/roll-words';
  import { lastLines, linesOf } from './lines';
  import RollLine from './RollLine.svelte';

  interface Props {
    entries: readonly Entry[];
    naming: Naming;
    /** With it, each roll has a button that calls this with the roll's entry. */
    onreroll?: (entry: number) => void;
  }

  let { entries, naming, onreroll }: Props = $props();

  /** No row is lower than this, in pixels. */
  const ROW = 25;
  /** The least that the rest of the screen takes from the window's height. */
  const ABOVE = 100;

  const all = $derived(linesOf(entries, naming));
  const names = $derived(namesOf(naming));
  let scrolledBackAt = $state.raw<readonly Entry[]>();
  // Each line drawn makes every action slower, so those out of sight wait until they are scrolled to.
  const lines = $derived(
    scrolledBackAt === entries ? all : lastLines(all, ((innerHeight.current ?? 0) - ABOVE) / ROW),
  );

  function noteScroll({ currentTarget: log }: { currentTarget: HTMLElement }): void {
    if (log.scrollTop < 0) scrolledBackAt = entries;
  }

  function showLatest(log: HTMLElement): void {
    if (!scrolledBackAt || scrolledBackAt === entries) return;
    log.scrollTop = 0;
    scrolledBackAt = undefined;
  }
</script>

<section>
  <h2 class="eyebrow">What just happened</h2>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it is scrolled from the keyboard) -->
  <div
    role="log"
    aria-label="What just happened"
    tabindex="0"
    onscroll={noteScroll}
    {@attach showLatest}
  >
    <div class="lines">
      {#each lines as line (line.id)}
        <div class={['line', line.kind, { fresh: line.fresh }]}>
          {#if line.kind === 'rolls'}
            {const brief = $derived(line.rolls.length > 1)}
            {#if brief}<p class="grid">{gridTitle(line.rolls.map(({ roll }) => roll))}</p>{/if}
            {#each line.rolls as made (made.entry)}<RollLine
                {...made}
                {names}
                {brief}
                {onreroll}
              />{/each}
          {:else}
            <p>{line.text}</p>
          {/if}
        </div>
      {/each}
    </div>
  </div>
</section>

<style>
  section {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  }

  h2 {
    padding-bottom: var(--space-1);
    border-bottom: 1px solid var(--line);
  }

  /* Reversed, it opens at its end and stays there. */
  [role='log'] {
    display: flex;
    flex-direction: column-reverse;
    overflow-y: auto;
    contain: strict;
    scrollbar-width: thin;
  }

  .lines {
    flex: 1 0 auto;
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
