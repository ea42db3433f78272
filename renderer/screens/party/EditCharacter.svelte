<script lang="ts">
  import type { Character } from '../../../src/model/party/character';
  import { currentCampaign } from '../../campaign/current.svelte';
  import { FormDialog } from '../../ui';
  import { draftOf, revise } from './sheet-draft';
  import SheetFields from './SheetFields.svelte';

  let { who, onclose }: { who: Character; onclose: () => void } = $props();

  const campaign = currentCampaign();
  // svelte-ignore state_referenced_locally
  let draft = $state(draftOf(who));

  function save(): Promise<void> {
    return campaign.act((action) => revise(action, who, $state.snapshot(draft)));
  }
</script>

<FormDialog title="Edit {who.name}" action="Save" size="medium" onsubmit={save} {onclose}>
  <SheetFields bind:draft />
  <small class="muted">
    To level up, raise the level and Max HP. The new hit points and Hit Dice are added; wounds and
    exhaustion stay.
  </small>
</FormDialog>
