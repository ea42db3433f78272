<!-- @component What every choice's view is wrapped in. It sends the answer and plays on. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import type { Answer } from '../../../src/campaign/vocabulary';
  import { currentCampaign } from '../../campaign/current.svelte';
  import { sendAnswers } from './answering.svelte';
  import QuestionCard from './QuestionCard.svelte';

  interface Props extends Omit<ComponentProps<typeof QuestionCard>, 'onanswer'> {
    choice: { key: string };
    answer: () => Answer;
  }

  let { choice, answer, ...card }: Props = $props();

  const campaign = currentCampaign();

  function send(onward: boolean): Promise<unknown> {
    const command = { type: 'Choose', key: choice.key, answer: $state.snapshot(answer()) } as const;
    return sendAnswers(campaign, [command], onward);
  }
</script>

<QuestionCard {...card} onanswer={send} />
