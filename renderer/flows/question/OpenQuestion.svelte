<script lang="ts">
  import type { Question } from '../../../src/campaign/pending';
  import type { JourneyState } from '../../../src/engine/state/state';
  import { choiceView } from '../../rules/views';
  import RollGrid from './RollGrid.svelte';

  let { journeyState, question }: { journeyState: JourneyState; question: Question } = $props();

  // A view lasts until the question, its cast or the agreed roles change.
  const asked = $derived(
    question.kind === 'rolls'
      ? `${journeyState.journey.day}/${journeyState.journey.step}`
      : `${question.key}/${question.cast.join()}/${JSON.stringify(journeyState.lineup)}`,
  );

  // Removing what has the focus makes Chromium lay out the whole screen, with both views in it.
  $effect.pre(() => {
    void asked;
    const held = document.activeElement;
    if (held instanceof HTMLElement && held.closest('[data-question]')) held.blur();
  });
</script>

{#key asked}
  {#if question.kind === 'rolls'}
    <RollGrid {journeyState} rolls={question.rolls} />
  {:else}
    {const View = $derived(choiceView(journeyState.journey, question.topic))}
    <View {journeyState} choice={question} />
  {/if}
{/key}
