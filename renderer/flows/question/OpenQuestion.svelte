<script lang="ts">
  import type { Question } from '../../../src/campaign/pending';
  import { isCue } from '../../../src/engine/prep/cues';
  import { onJourney, type State } from '../../../src/engine/state/state';
  import { choiceView } from '../../rules/views';
  import CueQuestion from './CueQuestion.svelte';
  import RollGrid from './RollGrid.svelte';

  let { state: now, question }: { state: State; question: Question } = $props();

  // A view lasts until the question, its cast or the agreed roles change.
  const asked = $derived(
    question.kind === 'rolls'
      ? `${now.journey?.day}/${now.journey?.step}`
      : `${question.key}/${question.cast.join()}/${JSON.stringify(now.lineup)}`,
  );

  // Removing what has the focus makes Chromium lay out the whole screen, with both views in it.
  $effect.pre(() => {
    void asked;
    const held = document.activeElement;
    if (held instanceof HTMLElement && held.closest('[data-question]')) held.blur();
  });
</script>

{#key asked}
  {#if isCue(question)}
    <CueQuestion choice={question} />
  {:else if onJourney(now) && question.kind === 'rolls'}
    <RollGrid journeyState={now} rolls={question.rolls} />
  {:else if onJourney(now) && question.kind === 'choice'}
    {const View = $derived(choiceView(now.journey, question.topic))}
    <View journeyState={now} choice={question} />
  {/if}
{/key}
