<script lang="ts">
  import type { Question } from '../../../src/campaign/pending';
  import type { JourneyState } from '../../../src/engine/state/state';
  import { choiceView } from '../../rules/views';
  import RollGrid from '../roll/RollGrid.svelte';

  let { trip, question }: { trip: JourneyState; question: Question } = $props();

  // A view keeps what has been entered until the question, its cast or the agreed roles change.
  const asked = $derived(
    question.kind === 'rolls'
      ? `${trip.journey.day}/${trip.journey.step}/${question.rolls[0]?.check.id}`
      : `${question.key}/${question.cast.join()}/${JSON.stringify(trip.lineup)}`,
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
    <RollGrid {trip} rolls={question.rolls} />
  {:else}
    {const View = $derived(choiceView(trip.journey, question.topic))}
    <View {trip} choice={question} />
  {/if}
{/key}
