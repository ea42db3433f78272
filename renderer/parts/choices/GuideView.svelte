<script lang="ts">
  import { characterOf } from '../../../src/model/party/character';
  import { keepDraft, Select } from '../../ui';
  import { answerTo } from '../question/answer-draft';
  import { castOptions } from '../question/cast';
  import ChoiceForm from '../question/ChoiceForm.svelte';
  import type { ChoiceProps } from '../rule-views/rule-views';

  let { journeyState, choice }: ChoiceProps<'guide'> = $props();

  const draft = keepDraft(
    'new-guide',
    () => ({ who: choice.suggested.who }),
    answerTo(
      () => ({ journeyState, choice }),
      ({ who }) => [who],
    ),
  );
  const lost = $derived(characterOf(journeyState.party, journeyState.journey.guide));
</script>

<ChoiceForm
  {draft}
  {choice}
  title="A new Guide"
  rule="The party always has exactly one Guide. Whoever takes over gives up any other role."
  section="who-travels"
  answer={() => ({ topic: 'guide', ...draft })}
>
  <p class="prose">
    <bdi>{lost.name}</bdi>
    {lost.dead ? 'is dead' : 'can no longer guide the party'}. Who leads the way now?
  </p>
  <Select
    label="Guide"
    name="who"
    options={castOptions(journeyState.party, choice.cast)}
    bind:value={draft.who}
  />
</ChoiceForm>
