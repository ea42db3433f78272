<!-- @component An encounter now, from a table or as typed. -->
<script lang="ts">
  import { findNamed } from '../../../src/base/fields';
  import { outlookOf } from '../../../src/campaign/pending';
  import { onJourney } from '../../../src/engine/state/state';
  import { newPages } from '../../../src/engine/world/pages';
  import { currentCampaign } from '../../campaign/current.svelte';
  import { FormDialog, keepDraft, Select } from '../../ui';
  import NoteField from '../notes/NoteField.svelte';

  let { onclose }: { onclose: () => void } = $props();

  const campaign = currentCampaign();
  const now = campaign.state;
  const leg = onJourney(now) ? now.journey.legs[outlookOf(now).leg] : undefined;
  const usual = findNamed(now.tables, leg?.dayTable ?? leg?.nightTable ?? '')?.name ?? '';
  const draft = keepDraft('call-encounter', () => ({ table: usual, text: '', secrets: '' }), {
    fits: ({ table }) => !table || !!findNamed(now.tables, table),
  });

  function call(): Promise<void> {
    const { table, text, secrets } = draft;
    if (table) return campaign.give({ type: 'CallEncounter', table });
    const pages = newPages(campaign.state, text, secrets);
    return campaign.give(...pages, { type: 'CallEncounter', text, secrets });
  }
</script>

<FormDialog {draft} title="An encounter now" action="Begin it" onsubmit={call} {onclose}>
  {#if now.tables.length > 0}
    <Select
      label="From"
      name="table"
      options={[
        { value: '', label: 'What I type' },
        ...now.tables.map(({ name }) => ({ value: name, label: name })),
      ]}
      bind:value={draft.table}
    />
  {/if}
  {#if !draft.table}
    <NoteField
      label="What the party meets"
      name="text"
      hint="The players’ journal tells this, once it is over."
      bind:value={draft.text}
    />
    <NoteField label="For you alone (optional)" name="secrets" bind:value={draft.secrets} />
  {/if}
</FormDialog>
