<script lang="ts">
  import { branchTitle, type Branch } from '../../../../src/projections/history/branches';
  import { partingOf } from '../../../../src/projections/history/compare';
  import { currentCampaign } from '../../../campaign/current.svelte';
  import Futures from '../../../flows/contest/Futures.svelte';
  import { contestJobs } from '../../../flows/contest/work/jobs.svelte';
  import { reasonOf } from '../../../storage/host/reason';
  import { Dialog, Notice, Progress } from '../../../ui';

  let { branch, onclose }: { branch: Branch; onclose: () => void } = $props();

  const jobs = contestJobs(currentCampaign().log);
  const comparing = jobs.run((worker) => worker.compareBranch(partingOf(branch)));
</script>

<Dialog title="Two branches" size="wide" {onclose}>
  {#await comparing}
    <Progress label="Reading both branches" />
  {:then comparison}
    <Futures {comparison} titles={['The present', branchTitle(branch)]} />
  {:catch error}
    <Notice tone="bad">{reasonOf(error)}</Notice>
  {/await}
</Dialog>
