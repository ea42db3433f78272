<script lang="ts">
  import { passed } from '../../../src/dice/outcome';
  import type { Roll } from '../../../src/dice/roll';
  import { rollTitle, rollWords } from '../../../src/history/roll-words';
  import type { Names } from '../../../src/rules/rule-set';
  import { hrefTo } from '../../shell/router.svelte';
  import { Die } from '../../ui';

  let { roll, entry, names }: { roll: Roll; entry: number; names: Names } = $props();

  const { lead, dice, sum, verdict, effect } = $derived(rollWords(roll, names));
  const tone = $derived(roll.outcome ? (passed(roll.outcome) ? 'good' : 'bad') : undefined);
  const single = $derived(dice.filter(({ kept }) => kept).length === 1);
</script>

<a href={hrefTo('history', { entry })} title="{rollTitle(roll)}: see its record, or contest it">
  <span class="dice">
    {#each dice as { face, kept }, index (index)}
      <Die sides={roll.sides} {face} dropped={!kept} {tone} size={kept && single ? 34 : 24} />
    {:else}
      <span aria-hidden="true"><Die sides={roll.sides} {tone} /></span>
    {/each}
  </span>
  <span>
    <bdi class="lead">{lead}:</bdi>
    <span class="sum">{single && !roll.called ? roll.kept : ''} {sum}.</span>
    {#if verdict}<b data-tone={tone}>{verdict}</b>{effect ? `: ${effect}` : ''}.{/if}
  </span>
</a>

<style>
  a {
    display: grid;
    grid-template-columns: 3.625rem minmax(0, 1fr);
    align-items: center;
    gap: var(--space-2);
    padding-block: 0.125rem;
    border-radius: var(--radius);
    color: inherit;
    font-size: var(--text-sm);
    line-height: 1.25;
    text-decoration: none;
    outline-offset: -2px;
  }

  a:hover {
    background: var(--paper-sunk);
  }

  a:hover .lead {
    text-decoration: underline;
  }

  .dice {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
  }

  .lead,
  b {
    font-weight: 650;
  }

  b {
    color: var(--tone);
  }
</style>
