<script lang="ts">
  import Swords from '@lucide/svelte/icons/swords';
  import { capitalised, listed } from '../../../src/base/phrases';
  import { characterOf } from '../../../src/model/party/character';
  import { currentCampaign } from '../../campaign/current.svelte';
  import { Button, Checkbox, formState, keepDraft, Notice, submitDraft, TextField } from '../../ui';
  import FightDialog from '../dialogs/FightDialog.svelte';
  import NoteField from '../notes/NoteField.svelte';
  import { answerTo } from '../question/answer-draft';
  import { sendAnswers } from '../question/answering.svelte';
  import { endingNote } from '../question/ending-note';
  import QuestionCard from '../question/QuestionCard.svelte';
  import type { ChoiceProps } from '../rule-views/rule-views';
  import EncounterDraw from './EncounterDraw.svelte';
  import PickDialog from './PickDialog.svelte';

  // One that the DM calls for needs no journey.
  let { choice }: Pick<ChoiceProps<'encounter'>, 'choice'> = $props();

  const campaign = currentCampaign();
  const now = $derived(campaign.state);
  const form = formState();
  const draft = keepDraft(
    'encounter',
    () => ({ ending: '', spareAnimals: false, spared: '' }),
    answerTo(() => ({ journeyState: now, choice })),
  );
  const { ending, spareAnimals, spared } = $derived(draft);
  let picking = $state(false);
  let fighting = $state(false);

  const { encounter, key } = $derived(choice);
  const surprised = $derived(encounter.surprised.map((id) => characterOf(now.party, id).name));

  function end(onward: boolean, wavedOff = false): Promise<unknown> {
    const text = ending.trim();
    const reason = (wavedOff ? text : spareAnimals && spared.trim()) || undefined;
    const answer = { topic: 'encounter', wavedOff, spareAnimals, reason } as const;
    const commands = [
      ...(wavedOff ? [] : endingNote(now, key, text)),
      { type: 'Choose', key, answer } as const,
    ];
    return sendAnswers(campaign, commands, onward);
  }
</script>

<QuestionCard
  {draft}
  title={encounter.when === 'night' ? 'An encounter in the night' : 'An encounter'}
  rule="Run it at the table, then come back. If it came to blows, record what it cost under “After a fight”. One that you wave off startles no animals and breaks no rest."
  section="encounters"
  {form}
  onanswer={end}
>
  <p class="muted">{capitalised(encounter.cause)}</p>
  <EncounterDraw {encounter} tables={now.tables} {form} onpick={() => (picking = true)} />
  {#if surprised.length > 0}<Notice tone="warn">Surprised: {listed(surprised)}.</Notice>{/if}
  <NoteField
    label="How it ended, or why you wave it off (optional)"
    name="text"
    hint="The players’ journal tells how it ended."
    bind:value={draft.ending}
  />
  {#if choice.animalsAtRisk}
    <Checkbox
      label="Waive the check that keeps the animals from bolting"
      bind:checked={draft.spareAnimals}
    />
    {#if spareAnimals}
      <TextField
        label="Why they stay (optional)"
        name="reason"
        placeholder="trained warhorses"
        bind:value={draft.spared}
      />
    {/if}
  {/if}
  <div>
    <Button small icon={Swords} onclick={() => (fighting = true)}>Record wounds</Button>
  </div>
  {#snippet buttons()}
    <Button class="push" onclick={() => form.run(() => submitDraft(draft, () => end(true, true)))}>
      Wave it off
    </Button>
  {/snippet}
</QuestionCard>
{#if fighting}<FightDialog onclose={() => (fighting = false)} />{/if}
{#if picking}<PickDialog {encounter} onclose={() => (picking = false)} />{/if}
