<script lang="ts">
  import type { PublicMember } from '../../../src/projections/players/view';
  import Pips from '../../parts/symbols/Pips.svelte';

  let { member, heading }: { member: PublicMember; heading: 'h1' | 'h3' } = $props();

  const { name, role, watch, hp, maxHp, hitDice, level, exhaustion, slowed, dead } =
    $derived(member);
</script>

<div class="member" data-tone={hp * 2 <= maxHp ? 'bad' : 'good'}>
  <div class="line">
    <svelte:element this={heading} class="name truncate"><bdi>{name}</bdi></svelte:element>
    <i class="push truncate">{[role, watch].filter(Boolean).join(', ')}</i>
  </div>
  {#if !dead}
    <span class="bar" style:--share={hp / Math.max(1, maxHp)}></span>
    <p class="line muted">
      <span><abbr title="Hit points">HP</abbr> <b>{hp}</b>/{maxHp}</span>
      <span><abbr title="Hit Dice">HD</abbr> <b>{hitDice}</b>/{level}</span>
      <small class="push truncate">
        {slowed ?? (exhaustion > 0 ? `Exhaustion ${exhaustion}` : '')}
      </small>
      <Pips level={exhaustion} />
    </p>
  {/if}
</div>

<style>
  .member {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
  }

  .line {
    display: flex;
    align-items: baseline;
    gap: var(--space-3);
    white-space: nowrap;
  }

  .name {
    font-size: var(--text-xl);
  }

  i {
    padding-inline-end: 0.1em;
    color: var(--accent);
    font: italic var(--text-lg) var(--serif);
  }

  .bar {
    height: 0.3rem;
    border-radius: 1em;
    background: linear-gradient(to right, var(--tone) calc(100% * var(--share)), var(--line) 0);
  }

  abbr {
    text-decoration: none;
  }

  b {
    color: var(--ink);
    font-size: var(--text-lg);
  }
</style>
