<script lang="ts">
  import { untrack } from 'svelte';
  import { checkedName } from '../../../../src/base/fields';
  import type { Branch } from '../../../../src/projections/history/branches';
  import { currentCampaign } from '../../../campaign/current.svelte';
  import { FormDialog, TextField } from '../../../ui';

  let { branch, onclose }: { branch: Branch; onclose: () => void } = $props();

  const campaign = currentCampaign();
  let typed = $state(untrack(() => branch.name ?? ''));

  function save(): Promise<void> {
    return campaign.label({ type: 'BranchNamed', entry: branch.tip, name: checkedName(typed) });
  }
</script>

<FormDialog title="Name the branch" action="Save" onsubmit={save} {onclose}>
  <TextField label="Name" name="name" placeholder="If they had taken the ford" bind:value={typed} />
</FormDialog>
