<script lang="ts">
  import { answerTo } from '../../parts/question/answer-draft';
  import ChoiceForm from '../../parts/question/ChoiceForm.svelte';
  import Options from '../../parts/question/Options.svelte';
  import type { ChoiceProps } from '../../parts/rule-views/rule-views';
  import { keepDraft } from '../../ui';

  let { journeyState, choice }: ChoiceProps<'ambush'> = $props();

  const draft = keepDraft(
    'ambush',
    () => ({ ambush: false }),
    answerTo(() => ({ journeyState, choice })),
  );
</script>

<ChoiceForm
  {draft}
  {choice}
  title="A chance to ambush"
  rule="A Scout who passes by 5 sees trouble so early that the party can choose whether to meet it."
  section="scouting"
  answer={() => ({ topic: 'ambush', ...draft })}
>
  <p class="prose">The Scout has seen them first.</p>
  <Options
    label="What the party does"
    options={[
      { value: false, label: 'Slip past', outcome: 'No encounter on this stretch.' },
      { value: true, label: 'Lay an ambush', outcome: 'An encounter, on the party’s terms.' },
    ]}
    bind:value={draft.ambush}
  />
</ChoiceForm>
