<script lang="ts">
  import type { Question } from '../../../src/campaign/pending';
  import type { Trip } from '../../../src/campaign/state';
  import { choiceView } from '../../rules/views';
  import RollGrid from '../roll/RollGrid.svelte';

  let { trip, question }: { trip: Trip; question: Question } = $props();
</script>

{#if question.kind === 'rolls'}
  {#key `${trip.journey.day}/${trip.journey.step}/${question.rolls[0]?.check.id}`}
    <RollGrid {trip} rolls={question.rolls} />
  {/key}
{:else}
  <!-- A view keeps what has been entered until the question, its cast or the agreed roles change. -->
  {#key `${question.key}/${question.cast.join()}/${JSON.stringify(trip.lineup)}`}
    {const View = $derived(choiceView(trip.journey, question.topic))}
    <View {trip} choice={question} />
  {/key}
{/if}
