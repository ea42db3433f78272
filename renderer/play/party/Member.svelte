<script lang="ts">
  import type { Settings } from '../../../src/campaign/settings';
  import type { Character } from '../../../src/party/character';
  import { exhaustionEffects, hpMaximum, speedLost } from '../../../src/party/exhaustion';
  import { Pips } from '../../ui';

  interface Props {
    character: Character;
    edition: Settings['edition'];
    role?: string;
  }

  let { character, edition, role }: Props = $props();

  const { name, hp, hitDice, level, exhaustion, dead } = $derived(character);
  const most = $derived(hpMaximum(character, edition));
  const slowed = $derived(speedLost(exhaustion, edition));
  const standing = $derived.by(() => {
    if (dead) return 'dead';
    if (character.presence === 'sitting-out') return 'sitting out';
    return character.hireling ? 'hireling' : role;
  });
</script>

<li>
  <p class="who">
    <bdi class={['truncate', { dead }]} title={name}>{name}</bdi>
    {#if standing}<small class="muted truncate">{standing}</small>{/if}
    <span class="push"><Pips level={exhaustion} /></span>
  </p>
  {#if !dead}
    <p class="numbers muted">
      <span>
        <abbr title="Hit points">HP</abbr> <b class={{ low: hp * 2 <= most }}>{hp}</b>/{most}
      </span>
      <span><abbr title="Hit Dice">HD</abbr> <b>{hitDice}</b>/{level}</span>
      <span><abbr title="Fortitude DC">Fort DC</abbr> <b>{character.fortitudeDc}</b></span>
    </p>
    {#if slowed}
      <p class="tag" data-tone="warn" title={exhaustionEffects(exhaustion, edition).join(', ')}>
        Slowed: {slowed}
      </p>
    {/if}
  {/if}
</li>

<style>
  li {
    padding-block: var(--member-padding, var(--space-2));
    border-bottom: 1px solid var(--line);
    line-height: 1.2;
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
    flex: none;
    max-width: 40%;
    font-family: var(--serif);
    font-style: italic;
  }

  .push {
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
