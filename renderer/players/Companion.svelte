<!-- @component One character, in type as large as the space allows. -->
<script lang="ts">
  import type { PublicMember } from '../../src/projections/players/view';
  import Pips from '../parts/symbols/Pips.svelte';

  let { member }: { member: PublicMember } = $props();

  const { name, role, watch, hp, maxHp, hitDice, level, exhaustion, slowed, dead } =
    $derived(member);
</script>

<li>
  <div class="card" data-tone={hp * 2 <= maxHp ? 'bad' : 'good'}>
    <p class="who">
      <bdi class={['truncate', { dead, long: name.length > 16 }]}>{name}</bdi>
      {#if slowed}<span class="words">{slowed}</span>{/if}
      {#if role || watch}<i class="push">{[role, watch].filter(Boolean).join(', ')}</i>{/if}
    </p>
    {#if !dead}
      <span class="bar" style:--share={hp / Math.max(1, maxHp)}></span>
      <p class="figures muted">
        <span><abbr title="Hit points">HP</abbr> <b>{hp}</b>/{maxHp}</span>
        <span><abbr title="Hit Dice">HD</abbr> <b>{hitDice}</b>/{level}</span>
        <span class="tired push">
          {#if exhaustion > 0}
            <span class="words">Exhaustion {exhaustion}</span>
          {/if}
          <Pips level={exhaustion} />
        </span>
      </p>
    {/if}
  </div>
</li>

<style>
  li {
    container-type: size;
    display: grid;
    align-items: center;
  }

  .card {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.15em;
    font-size: min(21cqh, 6.5cqw);
    line-height: 1.15;
    white-space: nowrap;
  }

  .who,
  .figures {
    display: flex;
    align-items: baseline;
    gap: 0.7em;
  }

  .who {
    font-family: var(--serif);
  }

  bdi {
    font-size: 1.5em;
    font-weight: 650;
  }

  .long {
    font-size: 1.15em;
    line-height: 1.5;
  }

  .dead {
    color: var(--ink-soft);
    text-decoration: line-through;
  }

  i {
    color: var(--accent);
    font-size: 1.1em;
  }

  .bar {
    height: 0.22em;
    border-radius: 1em;
    background: linear-gradient(to right, var(--tone) calc(100% * var(--share)), var(--line) 0);
  }

  .figures {
    font-size: 0.9em;
    font-variant-numeric: lining-nums tabular-nums;
  }

  abbr {
    text-decoration: none;
  }

  b {
    color: var(--ink);
    font-size: 1.25em;
  }

  .tired {
    display: flex;
    align-items: center;
    gap: 0.4em;
    font-size: 1.1em;
  }

  .words {
    color: var(--warn);
    font: 600 0.8em var(--sans);
  }

  @container (width < 24rem) {
    .words {
      display: none;
    }
  }
</style>
