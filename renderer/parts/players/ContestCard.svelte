<script lang="ts">
  import type { PublicContest } from '../../../src/projections/players/contest';
  import Throw from './Throw.svelte';

  let { contest }: { contest: PublicContest } = $props();

  const VERDICTS = {
    upheld: 'The roll stands.',
    replayed: 'The claim stands, and play is replayed from there.',
    kept: 'The claim stands, and the story is kept.',
  };
</script>

<section aria-label="A contested roll">
  {#each [['As made', contest.made], ['As claimed', contest.claimed]] as const as [title, roll] (title)}
    {#if roll}
      <div>
        <h2 class="eyebrow">{title}</h2>
        <div class="roll"><Throw {roll} earlier={false} /></div>
      </div>
    {/if}
  {/each}
  <p role="status"><span class="eyebrow">The verdict</span>{VERDICTS[contest.verdict]}</p>
</section>

<style>
  section {
    display: grid;
    flex: none;
    grid-template-columns: repeat(auto-fit, minmax(min(15rem, 100%), 1fr));
    gap: var(--space-2) var(--space-5);
    padding: var(--space-2) var(--space-3);
    border: 1px solid var(--accent);
    border-radius: var(--radius-lg);
    background: var(--paper-raised);
  }

  .roll {
    display: flex;
    flex-direction: column;
    height: 2.8rem;
  }

  p {
    display: grid;
    align-content: start;
    font: 600 var(--text-lg) / 1.15 var(--serif);
  }
</style>
