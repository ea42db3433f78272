<!-- @component An entry in plain words, with its dice in the margin. -->
<script lang="ts">
  import Feather from '@lucide/svelte/icons/feather';
  import Gavel from '@lucide/svelte/icons/gavel';
  import { rollIn, type Entry } from '../../../src/campaign/entry';
  import { entryWords, namesOf, type Naming } from '../../../src/campaign/words/entry-words';
  import { rollSentence, rollWords } from '../../../src/campaign/words/roll-words';
  import { noteIn } from '../../../src/projections/history/versions';
  import { Die } from '../../ui';
  import RollDice from '../roll/RollDice.svelte';
  import { toneOf } from '../symbols/tone';

  let { entry, naming }: { entry: Entry; naming: Naming } = $props();

  const roll = $derived(rollIn(entry));
  const [first] = $derived(entry.events);
  const note = $derived(noteIn(entry) !== undefined);
  // The roll's own sentence is set in type below.
  const rest = $derived.by(() => {
    const thrown = roll && rollSentence(roll, namesOf(naming));
    return entryWords(entry, naming)
      .filter((words) => words !== thrown)
      .join(' ');
  });
</script>

<span class="entry">
  <span class="margin">
    {#if roll}
      <RollDice {roll} size={29} />
    {:else if first?.type === 'Rerolled'}
      {#each first.thrown.dice as { sides, face }, index (index)}
        <Die {sides} {face} size={29} />
      {/each}
    {:else if note}
      <Feather size={17} aria-hidden="true" />
    {:else if first?.type === 'ContestSettled'}
      <Gavel size={17} aria-hidden="true" />
    {/if}
  </span>
  <span class={['words', { note }]}>
    {#if roll}
      {const words = $derived(rollWords(roll, namesOf(naming)))}
      <b>{words.lead}:</b>
      {words.figures}.
      {#if words.verdict}
        <b data-tone={toneOf(roll)}>{words.verdict}</b>{words.effect ? `: ${words.effect}` : ''}.
      {/if}
    {/if}
    {rest || (roll ? '' : 'Nothing changes.')}
  </span>
</span>

<style>
  .entry {
    display: grid;
    grid-template-columns: 3.625rem minmax(0, 1fr);
    align-items: center;
    gap: var(--space-2);
  }

  .margin {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    color: var(--ink-soft);
  }

  .words {
    display: -webkit-box;
    overflow: hidden;
    font-size: 0.9375rem;
    line-height: 1.3;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 8;
    line-clamp: 8;
  }

  .note {
    font: italic 1.0625rem / 1.3 var(--serif);
  }

  b {
    color: var(--tone, inherit);
    font-weight: 650;
  }

  b[data-tone] {
    white-space: nowrap;
  }
</style>
