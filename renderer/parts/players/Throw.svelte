<!-- @component One roll, as the table saw it fall. -->
<script lang="ts">
  import type { PublicRoll } from '../../../src/projections/players/rolls';
  import Die from '../../ui/elements/Die.svelte';

  let { roll, earlier }: { roll: PublicRoll; earlier: boolean } = $props();

  const MOST_DRAWN = 4;

  const { who, title, date, terms, sides, total } = $derived(roll);
  const dice = $derived(roll.dice.toSorted((a, b) => +b.kept - +a.kept).slice(0, MOST_DRAWN));
</script>

<article class={{ earlier }}>
  <div class="throw">
    <div class="words">
      <p class="lead">
        {#if who}<bdi class="truncate">{who}</bdi>{/if}
        <i>{title}</i>
      </p>
      <p class="terms truncate muted">{[date, terms.join(', ')].filter(Boolean).join(' · ')}</p>
    </div>
    <p class="dice">
      {#each dice as { face, kept }, index (index)}
        <Die {sides} {face} dropped={!kept} />
      {:else}
        <span aria-hidden="true"><Die {sides} /></span>
      {/each}
      {#if roll.dice.length > dice.length}
        <small class="muted">+{roll.dice.length - dice.length}d{sides}</small>
      {/if}
    </p>
    <p class="total"><span class="visually-hidden">Total</span> {total}</p>
  </div>
</article>

<style>
  article {
    container-type: size;
    flex: 0 1 4.2rem;
    min-height: 0;
  }

  article:not(:first-child) {
    border-top: 1px solid var(--line);
  }

  .throw {
    display: flex;
    align-items: center;
    gap: 0.3em;
    height: 100%;
    font-size: min(40cqh, 1.25rem);
    line-height: 1.15;
  }

  .earlier {
    color: var(--ink-soft);
  }

  .words {
    flex: 1;
    min-width: 0;
  }

  .lead {
    display: flex;
    align-items: baseline;
    gap: 0.4em;
    font-family: var(--serif);
    white-space: nowrap;
  }

  bdi {
    font-size: 1.1em;
    font-weight: 650;
  }

  i {
    font-size: 0.9em;
  }

  .terms {
    font-size: 0.75em;
  }

  .dice {
    display: flex;
    align-items: center;
  }

  .dice :global(svg) {
    width: 2.3em;
    height: 2.3em;
    animation: land 0.45s ease-out;
  }

  .dice :global(svg:nth-of-type(n + 2):is(.dropped, :nth-of-type(n + 3))) {
    width: 1.6em;
    height: 1.6em;
  }

  .total {
    min-width: 1.25em;
    font: 700 1.9em / 1 var(--serif);
    font-variant-numeric: lining-nums tabular-nums;
    text-align: end;
  }

  @keyframes land {
    from {
      rotate: -200deg;
      scale: 0.3;
    }
  }
</style>
