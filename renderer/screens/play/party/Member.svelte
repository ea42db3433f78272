<script lang="ts">
  import Snail from '@lucide/svelte/icons/snail';
  import { whyNoRole, type Character } from '../../../../src/model/party/character';
  import { exhaustionEffects, hpMaximum, speedLost } from '../../../../src/model/party/exhaustion';
  import type { Settings } from '../../../../src/model/rulebook/settings';
  import Pips from '../../../parts/symbols/Pips.svelte';

  interface Props {
    character: Character;
    edition: Settings['edition'];
    role?: string;
    /** Whether the rules keep a running Fortitude DC. */
    fortitude: boolean;
    /** Keeps to two lines, for a large party. */
    tight: boolean;
  }

  let { character, edition, role, fortitude, tight }: Props = $props();

  const { name, hp, hitDice, level, exhaustion, dead } = $derived(character);
  const most = $derived(hpMaximum(character, edition));
  const slowed = $derived(!dead && speedLost(exhaustion, edition));
  const standing = $derived(whyNoRole(character) ?? role);
</script>

<li class={{ tight }}>
  <p class="who">
    <bdi class={['truncate', { dead }]} title={name}>{name}</bdi>
    {#if standing}<small class="muted truncate">{standing}</small>{/if}
    <span class="push">
      {#if slowed && tight}<span class="slowed" title="Slowed: {slowed}">
          <Snail size={14} role="img" aria-label="Slowed: {slowed}" />
        </span>{/if}<Pips level={exhaustion} />
    </span>
  </p>
  {#if !dead}
    <p class="numbers muted">
      <span>
        <abbr title="Hit points">HP</abbr> <b class={{ low: hp * 2 <= most }}>{hp}</b>/{most}
      </span>
      <span><abbr title="Hit Dice">HD</abbr> <b>{hitDice}</b>/{level}</span>
      {#if fortitude}
        <span><abbr title="Fortitude DC">Fort DC</abbr> <b>{character.fortitudeDc}</b></span>
      {/if}
    </p>
    {#if slowed && !tight}
      <p class="tag" data-tone="warn" title={exhaustionEffects(exhaustion, edition).join(', ')}>
        <Snail size={13} aria-hidden="true" />{slowed}
      </p>
    {/if}
  {/if}
</li>

<style>
  li {
    padding-block: var(--space-2);
    border-bottom: 1px solid var(--line);
    line-height: 1.2;
  }

  .tight {
    padding-block: 0.125rem;
  }

  .slowed {
    display: flex;
    color: var(--warn);
  }

  .who {
    display: flex;
    align-items: baseline;
    gap: 0.375rem;
  }

  bdi {
    font: 650 1.125rem / 1.2 var(--serif);
  }

  small {
    flex: 1 1 0;
    min-width: 2.5rem;
    font-family: var(--serif);
    font-style: italic;
  }

  .push {
    display: flex;
    align-items: center;
    gap: 0.125rem;
    font-size: var(--text-sm);
  }

  .dead {
    color: var(--ink-soft);
    text-decoration: line-through;
  }

  .numbers {
    display: flex;
    justify-content: space-between;
    font-size: 0.8125rem;
    font-variant-numeric: tabular-nums;
  }

  abbr {
    text-decoration: none;
  }

  b {
    color: var(--ink);
    font-size: var(--text-sm);
  }

  .low {
    color: var(--bad);
  }
</style>
