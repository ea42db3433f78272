<script lang="ts">
  import { skillsOf } from '../../../src/rules/long/state/terms';
  import { answerTo } from '../../parts/question/answer-draft';
  import { castOptions } from '../../parts/question/cast';
  import ChoiceForm from '../../parts/question/ChoiceForm.svelte';
  import type { ChoiceProps } from '../../parts/rule-views/rule-views';
  import { keepDraft, Select } from '../../ui';

  let { journeyState, choice }: ChoiceProps<'huntsman'> = $props();

  const draft = keepDraft(
    'huntsman',
    () => ({ who: choice.suggested.who }),
    answerTo(
      () => ({ journeyState, choice }),
      ({ who }) => [who],
    ),
  );
</script>

<ChoiceForm
  {draft}
  {choice}
  title="The rations have run out"
  rule="Until the party restocks, the Huntsman rolls Survival in each round in place of their other role. A bad failure wears everybody down."
  section="running-out-of-food"
  answer={() => ({ topic: 'huntsman', ...draft })}
>
  <p class="prose">The packs are empty, and nobody is the Huntsman. Who hunts?</p>
  <Select
    label="Huntsman"
    name="who"
    options={[
      ...castOptions(journeyState.party, choice.cast, skillsOf(journeyState.journey, 'huntsman')),
      { value: null, label: 'Nobody' },
    ]}
    bind:value={draft.who}
  />
</ChoiceForm>
