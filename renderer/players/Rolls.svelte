<script lang="ts">
  import type { PublicRoll } from '../../src/projections/players/rolls';
  import Die from '../ui/elements/Die.svelte';
  import Throw from '../parts/players/Throw.svelte';

  /** `traits` tells of what needed no dice. */
  let { rolls, traits }: { rolls: PublicRoll[]; traits?: string[] } = $props();
</script>

<section aria-labelledby="dice">
  <h2 id="dice" class="eyebrow">The dice</h2>
  <div role="log" aria-labelledby="dice">
    {#each rolls as roll (roll.key)}
      <Throw {roll} earlier={roll.date !== rolls[0]?.date} />
    {:else}
      <p class="muted">
        <span aria-hidden="true"><Die /></span>
        Rolls appear here as they land.
      </p>
    {/each}
  </div>
  {#if traits}
    <ul class="plain" aria-label="Traits at work">
      {#each traits as told (told)}<li class="truncate">{told}</li>{/each}
    </ul>
  {/if}
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    padding: var(--space-2) var(--space-3) var(--space-1);
    border: 1px solid var(--line);
    border-radius: var(--radius-lg);
    background: var(--paper-raised);
    box-shadow: var(--shadow);
  }

  div {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }

  ul {
    padding-top: var(--space-1);
    border-top: 1px solid var(--line);
    font: italic var(--text-md) / 1.2 var(--serif);
  }

  p {
    display: grid;
    justify-items: center;
    margin: auto;
    font: italic var(--text-lg) / 2 var(--serif);
  }

  p :global(svg) {
    width: 4rem;
    height: 4rem;
    opacity: 0.6;
  }
</style>
