<!-- @component A prepared event while it is being run. -->
<script lang="ts">
  import Swords from '@lucide/svelte/icons/swords';
  import type { SceneChoice } from '../../../src/engine/prep/cues';
  import { dateText } from '../../../src/model/calendar/reckoning';
  import { readAloud } from '../../../src/projections/players/aloud';
  import { currentCampaign } from '../../campaign/current.svelte';
  import { Button, Checkbox, keepDraft } from '../../ui';
  import FightDialog from '../dialogs/FightDialog.svelte';
  import NoteField from '../notes/NoteField.svelte';
  import { sendAnswers } from '../question/answering.svelte';
  import { endingNote } from '../question/ending-note';
  import QuestionCard from '../question/QuestionCard.svelte';
  import Aloud from './Aloud.svelte';
  import ForTheDm from './ForTheDm.svelte';

  let { choice }: { choice: SceneChoice } = $props();

  const campaign = currentCampaign();
  const draft = keepDraft('scene', () => ({ ending: '', stay: false }), {
    about: () => choice.key,
    outlivesSubmit: true,
  });
  let fighting = $state(false);

  const { scene, key } = $derived(choice);
  const { passing, reckoning } = $derived(campaign.state);

  function end(onward: boolean): Promise<void> {
    const answer = { topic: 'scene', stay: draft.stay } as const;
    const written = endingNote(campaign.state, key, draft.ending);
    return sendAnswers(campaign, [...written, { type: 'Choose', key, answer }], onward);
  }
</script>

<QuestionCard
  {draft}
  title={scene.title}
  moment="Under way"
  rule="Play it at the table, then come back. The players’ window and journal have the words to read aloud, and never the title or your own text."
  section="prepared-events"
  onanswer={end}
>
  <Aloud writing={readAloud(campaign.state)} />
  <ForTheDm writing={scene.secrets} />
  {#if scene.drawn}
    <Aloud writing={scene.drawn} caption="From {scene.drawn.table}" />
    <ForTheDm writing={{ text: scene.drawn.secret ?? '' }} />
  {/if}
  <NoteField
    label="How it went (optional)"
    name="text"
    hint="The players’ journal tells how it went."
    bind:value={draft.ending}
  />
  {#if passing}
    <Checkbox
      label="Stop here, and do not go on to {dateText(reckoning, passing.until)}"
      bind:checked={draft.stay}
    />
  {/if}
  {#snippet buttons()}
    <Button class="push" icon={Swords} onclick={() => (fighting = true)}>Record wounds</Button>
  {/snippet}
</QuestionCard>
{#if fighting}<FightDialog onclose={() => (fighting = false)} />{/if}
