<script lang="ts">
  import type { OwnRoll } from '../../../src/projections/seats/own';
  import Button from '../../ui/elements/Button.svelte';
  import Challenge from '../asks/Challenge.svelte';

  let { made }: { made: OwnRoll[] } = $props();

  let challenging = $state.raw<OwnRoll>();
</script>

<section class="sheet" aria-label="Your rolls">
  <h2 class="eyebrow">Your rolls</h2>
  <ul class="plain">
    {#each made as roll (roll.ask)}
      {const { title, seen, challenged } = $derived(roll)}
      <li>
        <p>
          <span>{title}</span>
          <small class="muted">
            {seen
              ? [seen.date, `Total ${seen.total}`].filter(Boolean).join(' · ')
              : 'For the DM’s eyes'}
          </small>
        </p>
        {#if challenged}
          <span class="tag" data-tone="warn">Challenged</span>
        {:else}
          <Button variant="quiet" label="Challenge {title}" onclick={() => (challenging = roll)}>
            Challenge
          </Button>
        {/if}
      </li>
    {/each}
  </ul>
</section>
{#if challenging}<Challenge roll={challenging} onclose={() => (challenging = undefined)} />{/if}

<style>
  li {
    display: flex;
    align-items: center;
    justify-content: space-between;
    min-height: 3.1rem;
  }

  li + li {
    border-top: 1px solid var(--line);
  }

  p {
    display: grid;
  }

  p span {
    font: var(--text-lg) / 1.1 var(--serif);
  }

  li :global(.button) {
    color: var(--accent);
  }
</style>
