<!-- @component Rewrites a prepared event or, given none, makes one. -->
<script lang="ts">
  import { newPages } from '../../../src/engine/world/pages';
  import { preparedForm, type Prepared, type PreparedPin } from '../../../src/model/prep/prepared';
  import { currentCampaign } from '../../campaign/current.svelte';
  import { FormDialog, keepDraft, Select, TextField, toast } from '../../ui';
  import NoteField from '../notes/NoteField.svelte';
  import { pinDraft, pinFrom } from './pin-draft';
  import PinFields from './PinFields.svelte';

  interface Props {
    event?: Prepared;
    /** What a new one starts with. */
    pin?: PreparedPin;
    onclose: () => void;
  }

  let { event, pin, onclose }: Props = $props();

  const campaign = currentCampaign();
  const now = campaign.state;
  const draft = keepDraft(
    'prepared',
    () => ({
      ...(event ? preparedForm(event, now) : { title: '', aloud: '', secrets: '' }),
      table: event?.table ?? '',
      pin: pinDraft(event?.pin ?? pin, now.today, now.journey?.name),
    }),
    { about: () => event?.id ?? pin },
  );
  const tables = $derived(new Set(['', ...now.tables.map(({ name }) => name), event?.table ?? '']));

  async function save(): Promise<void> {
    const { title, aloud, secrets, table } = draft;
    const prepared = { title, aloud, secrets, table: table || undefined, pin: pinFrom(draft.pin) };
    const asked = campaign.question?.key;
    await campaign.give(...newPages(campaign.state, aloud, secrets), {
      type: 'SavePrepared',
      id: event?.id,
      prepared,
    });
    if (
      campaign.question?.key !== asked &&
      campaign.question?.kind === 'choice' &&
      campaign.question.topic === 'prepared'
    )
      toast('Its time has come already, so it is waiting on the play screen.');
  }
</script>

<FormDialog
  {draft}
  title={event ? 'Edit the event' : 'Prepare an event'}
  size="wide"
  action="Save event"
  onsubmit={save}
  {onclose}
>
  <div class="halves">
    <div class="stack">
      <TextField
        label="Title"
        name="prepared.title"
        placeholder="Toll at the bridge"
        bind:value={draft.title}
      />
      <NoteField
        label="Words to read aloud"
        name="prepared.aloud"
        rows={4}
        hint="The players get these once it is run, and nothing else."
        bind:value={draft.aloud}
      />
      <NoteField
        label="For you alone"
        name="prepared.secrets"
        rows={4}
        bind:value={draft.secrets}
      />
    </div>
    <div class="stack">
      <PinFields bind:pin={draft.pin} />
      {#if tables.size > 1}
        <Select
          label="A table to roll"
          name="prepared.table"
          options={[...tables].map((value) => ({
            value,
            label: value || 'None',
          }))}
          bind:value={draft.table}
        />
      {/if}
    </div>
  </div>
</FormDialog>

<style>
  .halves {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 22rem), 1fr));
    align-items: start;
    gap: var(--space-3) var(--space-5);
  }
</style>
