<script lang="ts">
  import { checkedName } from '../../../../src/base/fields';
  import type { Branch } from '../../../../src/projections/history/branches';
  import { currentCampaign } from '../../../campaign/current.svelte';
  import { FormDialog, keepDraft, TextField } from '../../../ui';

  let { branch, onclose }: { branch: Branch; onclose: () => void } = $props();

  const campaign = currentCampaign();
  const draft = keepDraft('branch-name', () => ({ typed: branch.name ?? '' }), {
    // Not its tip's number, which a join of two copies may give to another entry.
    about: () =>
      branch.fate === 'present'
        ? null
        : [branch.own.length, branch.own[0]?.day, branch.own.at(-1)?.gist],
  });

  function save(): Promise<void> {
    return campaign.label({
      type: 'BranchNamed',
      entry: branch.tip,
      name: checkedName(draft.typed),
    });
  }
</script>

<FormDialog {draft} title="Name the branch" action="Save" onsubmit={save} {onclose}>
  <TextField
    label="Name"
    name="name"
    placeholder="If they had taken the ford"
    bind:value={draft.typed}
  />
</FormDialog>
