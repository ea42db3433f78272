<script lang="ts">
  import { branchTitle, type Branch } from '../../../../src/projections/history/branches';
  import { compareWithPresent } from '../../../../src/projections/history/compare';
  import { currentCampaign } from '../../../campaign/current.svelte';
  import Futures from '../../../flows/contest/Futures.svelte';
  import { reasonOf } from '../../../storage/reason';
  import { Dialog, Notice, Progress } from '../../../ui';

  let { branch, onclose }: { branch: Branch; onclose: () => void } = $props();

  const { log } = currentCampaign();
</script>

<Dialog title="Two branches" size="wide" {onclose}>
  {#await compareWithPresent(log, branch)}
    <Progress label="Reading both branches" />
  {:then comparison}
    <Futures {comparison} titles={['The present', branchTitle(branch)]} />
  {:catch error}
    <Notice tone="bad">{reasonOf(error)}</Notice>
  {/await}
</Dialog>
