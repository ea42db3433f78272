<script lang="ts">
  import { pinWords } from '../../../src/campaign/words/prep-words';
  import type { PreparedChoice } from '../../../src/engine/prep/cues';
  import { currentCampaign } from '../../campaign/current.svelte';
  import { Button, formState, keepDraft, NumberField, submitDraft } from '../../ui';
  import { sendAnswers } from '../question/answering.svelte';
  import QuestionCard from '../question/QuestionCard.svelte';
  import Aloud from './Aloud.svelte';
  import ForTheDm from './ForTheDm.svelte';

  let { choice }: { choice: PreparedChoice } = $props();

  const campaign = currentCampaign();
  const form = formState();
  const draft = keepDraft('prepared-cue', () => ({ days: 1 as number | undefined }), {
    about: () => choice.key,
    outlivesSubmit: true,
  });
  const { prepared, key } = $derived(choice);

  function send(verdict: PreparedChoice['suggested']['verdict']): Promise<void> {
    const days = verdict === 'postpone' ? (draft.days ?? NaN) : undefined;
    const answer = { topic: 'prepared', verdict, days } as const;
    return sendAnswers(campaign, [{ type: 'Choose', key, answer }], true);
  }

  const press = (verdict: 'postpone' | 'skip') => (): unknown =>
    form.run(() => submitDraft(draft, () => send(verdict)));

  function postponeByEnter(event: KeyboardEvent): void {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    press('postpone')();
  }
</script>

<QuestionCard
  {draft}
  {form}
  title={prepared.title}
  moment="Prepared"
  action="Run"
  rule="You prepared this, and the players know nothing of it yet. Run shows them the words to read aloud. One that you postpone comes on its new day, wherever the party is."
  section="prepared-events"
  onanswer={() => send('run')}
>
  <p class="muted">
    {pinWords(prepared.pin, campaign.state)}.
    {#if prepared.table}It rolls on <bdi>{prepared.table}</bdi>.{/if}
  </p>
  <Aloud writing={prepared.aloud} />
  <ForTheDm writing={prepared.secrets} />
  <div class="days">
    <NumberField
      label="If postponed, days to wait"
      name="answer.days"
      onkeydown={postponeByEnter}
      bind:value={draft.days}
    />
  </div>
  {#snippet buttons()}
    <Button class="push" onclick={press('postpone')}>Postpone</Button>
    <Button onclick={press('skip')}>Skip</Button>
  {/snippet}
</QuestionCard>

<style>
  .days {
    max-width: 12rem;
  }
</style>
