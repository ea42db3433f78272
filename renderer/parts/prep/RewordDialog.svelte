<script lang="ts">
  import { newPages } from '../../../src/engine/world/pages';
  import { sourceText } from '../../../src/model/world/mentions';
  import type { Writing } from '../../../src/model/world/writing';
  import { currentCampaign } from '../../campaign/current.svelte';
  import { FormDialog, keepDraft } from '../../ui';
  import NoteField from '../notes/NoteField.svelte';

  let { key, told, onclose }: { key: string; told: Writing; onclose: () => void } = $props();

  const campaign = currentCampaign();
  const draft = keepDraft('reword', () => ({ text: sourceText(told, campaign.state) }), {
    about: () => key,
  });

  function reword(): Promise<void> {
    const { text } = draft;
    return campaign.give(...newPages(campaign.state, text), { type: 'Reword', key, text });
  }
</script>

<FormDialog {draft} title="Reword it" action="Reword" onsubmit={reword} {onclose}>
  <NoteField
    label="What the players are told"
    name="text"
    rows={4}
    hint="The journals and recaps take the new words. The history keeps the old."
    bind:value={draft.text}
  />
</FormDialog>
