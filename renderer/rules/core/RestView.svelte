<script lang="ts">
  import { answerTo } from '../../parts/question/answer-draft';
  import ChoiceForm from '../../parts/question/ChoiceForm.svelte';
  import Options from '../../parts/question/Options.svelte';
  import type { ChoiceProps } from '../../parts/rule-views/rule-views';
  import { keepDraft } from '../../ui';

  let { journeyState, choice }: ChoiceProps<'long-rest'> = $props();

  const draft = keepDraft(
    'long-rest',
    () => ({ lost: choice.suggested.lost }),
    answerTo(() => ({ journeyState, choice })),
  );
</script>

<ChoiceForm
  {draft}
  {choice}
  title="Did it cost them their rest?"
  rule="A long rest restores all hit points and some or all Hit Dice, and takes a level of exhaustion from whoever has had food and drink. You say whether the encounter spoilt it."
  section="the-long-rest"
  answer={() => ({ topic: 'long-rest', ...draft })}
>
  <Options
    label="The rest of the night"
    options={[
      { value: false, label: 'They rest', outcome: 'Everybody wakes with all their hit points.' },
      {
        value: true,
        label: 'The rest is lost',
        outcome: 'Wounds and exhaustion stay as they are.',
      },
    ]}
    bind:value={draft.lost}
  />
</ChoiceForm>
