<script lang="ts">
  import type { Character } from '../../../src/model/party/character';
  import { currentCampaign } from '../../campaign/current.svelte';
  import { FormDialog, keepDraft } from '../../ui';
  import { draftOf, revise } from './sheet-draft';
  import SheetFields from './SheetFields.svelte';

  let { who, onclose }: { who: Character; onclose: () => void } = $props();

  const campaign = currentCampaign();
  const draft = keepDraft('edit-character', () => draftOf(who), { about: () => who.id });

  function save(): Promise<void> {
    return campaign.act((action) => revise(action, who, $state.snapshot(draft)));
  }
</script>

<FormDialog {draft} title="Edit {who.name}" action="Save" size="medium" onsubmit={save} {onclose}>
  <SheetFields {draft} />
  <small class="muted">
    To level up, raise the level and Max HP. The new hit points and Hit Dice are added; wounds and
    exhaustion stay.
  </small>
</FormDialog>
