<script lang="ts">
  import { answerTo } from '../../parts/question/answer-draft';
  import ChoiceForm from '../../parts/question/ChoiceForm.svelte';
  import Options from '../../parts/question/Options.svelte';
  import type { ChoiceProps } from '../../parts/rule-views/rule-views';
  import { keepDraft } from '../../ui';

  let { journeyState, choice }: ChoiceProps<'night'> = $props();

  const draft = keepDraft(
    'night',
    () => ({ rest: choice.suggested.rest }),
    answerTo(() => ({ journeyState, choice })),
  );
</script>

<ChoiceForm
  {draft}
  {choice}
  title={choice.attacked ? 'Was the rest broken?' : 'A quiet night'}
  rule="A fight, a spell or a walk breaks a long rest, and you say whether it came to that. Whoever ends the night without a long rest makes a sleep save: DC 10, and 5 more for each further night in a row."
  section="a-broken-rest"
  answer={() => ({ topic: 'night', ...draft })}
>
  <Options
    label="The rest of the night"
    options={[
      {
        value: 'sleep',
        label: 'Not broken',
        outcome: 'The party sleeps on and finishes its rest.',
      },
      { value: 'restart', label: 'Start it again', outcome: 'Nothing else disturbs them tonight.' },
      { value: 'stay-up', label: 'Stay up', outcome: 'No rest, and a sleep save for everybody.' },
      { value: 'march', label: 'March on', outcome: 'One more stretch, then the sleep saves.' },
    ]}
    bind:value={draft.rest}
  />
</ChoiceForm>
