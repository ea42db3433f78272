<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import { edgeWords, rollTitle, rollWords } from '../../../src/campaign/words/roll-words';
  import type { Names } from '../../../src/model/party/character';
  import { hrefTo } from '../../navigation/router.svelte';
  import { Die } from '../../ui';
  import { toneOf } from '../symbols/tone';
  import type { LoggedRoll } from './lines';

  interface Props extends LoggedRoll {
    names: Names;
    /** For one of many under a heading, which names the check. */
    brief?: boolean;
    onreroll?: (entry: number) => void;
  }

  let { roll, entry, names, brief = false, onreroll }: Props = $props();

  const { lead, dice, figures, verdict, effect } = $derived(rollWords(roll, names));
  const tone = $derived(toneOf(roll));
  const single = $derived(dice.filter(({ kept }) => kept).length === 1);
  const size = $derived(brief || !single ? 25 : 34);
  const who = $derived(brief && roll.who ? [names(roll.who), ...edgeWords(roll)].join(', ') : lead);
  const [subject, ...terms] = $derived(who.split(', '));
</script>

<div class="roll">
  <a
    href={hrefTo('history', { entry })}
    class={{ brief }}
    title="{rollTitle(roll)}: see its record, or contest it"
  >
    <span class="dice">
      {#each dice as { face, kept }, index (index)}
        <Die sides={roll.sides} {face} dropped={!kept} {tone} size={kept ? size : 23} />
      {:else}
        <span aria-hidden="true"><Die sides={roll.sides} {tone} {size} /></span>
      {/each}
    </span>
    <span>
      <bdi>{subject}</bdi>{terms.map((term) => `, ${term}`).join('')}: {figures}.
      {#if verdict}<b data-tone={tone}>{verdict}</b>{effect && !brief ? `: ${effect}` : ''}.{/if}
    </span>
  </a>
  {#if onreroll && roll.faces.length + Number(roll.called) > 0}
    <button
      type="button"
      title="Reroll"
      aria-label="Reroll: {subject}"
      onclick={() => onreroll(entry)}
    >
      <Dices size={15} aria-hidden="true" />
    </button>
  {/if}
</div>

<style>
  .roll {
    position: relative;
  }

  /* It lies over the line's end, so that it takes no room from the words. */
  button {
    position: absolute;
    inset-block-start: calc(50% - 0.75rem);
    inset-inline-end: 0;
    display: grid;
    place-items: center;
    width: 1.5rem;
    height: 1.5rem;
    min-height: 0;
    padding: 0;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--paper);
    color: var(--ink);
    cursor: pointer;
    opacity: 0;
  }

  .roll:hover button,
  .roll:focus-within button {
    opacity: 1;
  }

  @media (hover: none) {
    .roll:has(button) {
      padding-inline-end: 1.75rem;
    }

    button {
      opacity: 1;
    }
  }

  a {
    display: grid;
    grid-template-columns: 3.625rem minmax(0, 1fr);
    align-items: center;
    gap: var(--space-2);
    padding-block: 0.1875rem;
    border-radius: var(--radius);
    color: inherit;
    font-size: var(--text-sm);
    line-height: 1.2;
    text-decoration: none;
    outline-offset: -2px;
  }

  .brief {
    padding-block: 0;
  }

  a:hover {
    background: var(--paper-sunk);
  }

  a:hover bdi {
    text-decoration: underline;
  }

  .dice {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
  }

  bdi,
  b {
    font-weight: 650;
  }

  b {
    color: var(--tone);
    white-space: nowrap;
  }
</style>
