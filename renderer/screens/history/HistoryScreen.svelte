<script lang="ts">
  import GitBranch from '@lucide/svelte/icons/git-branch';
  import ShieldCheck from '@lucide/svelte/icons/shield-check';
  import { presentSince } from '../../../src/projections/history/branches';
  import type { Filter } from '../../../src/projections/history/filter';
  import { currentCampaign } from '../../campaign/current.svelte';
  import ContestDialog from '../../flows/contest/ContestDialog.svelte';
  import { address, hrefTo } from '../../navigation/router.svelte';
  import { Button, Notice, Page, Progress } from '../../ui';
  import EntryDetail from './detail/EntryDetail.svelte';
  import BranchesDialog from './dialogs/BranchesDialog.svelte';
  import VerifyDialog from './dialogs/VerifyDialog.svelte';
  import EntryList from './list/EntryList.svelte';
  import Filters from './list/Filters.svelte';
  import { readHistory } from './model/history.svelte';

  const campaign = currentCampaign();
  let filter = $state.raw<Filter>({});
  let dialog = $state<'branches' | 'verify'>();
  let contested = $state<number>();
  /** The head at which the DM cancelled the reading. A later action must be listed, so it reads on. */
  let cancelledAt = $state<number>();
  const cancelled = $derived(cancelledAt === campaign.head.n);
  const reading = readHistory(campaign, () => cancelled || contested !== undefined);
  const { history } = $derived(reading);
  let picked = $derived(numberAt('entry'));
  const day = $derived(numberAt('day'));
  const listed = $derived(
    history && picked !== undefined ? history.survey.listed[picked] : undefined,
  );

  function numberAt(name: string): number | undefined {
    const text = address.param(name);
    return text === undefined ? undefined : Number(text);
  }

  function pick(entry: number | undefined): void {
    picked = entry;
    // Replacing, so that Back leaves the screen and does not retrace every step.
    location.replace(hrefTo('history', entry === undefined ? {} : { entry }));
  }

  function show(entry: number): void {
    dialog = undefined;
    filter = {};
    pick(entry);
  }
</script>

<Page title="History" fill>
  {#snippet actions()}
    {#if reading.share < 1}
      <Progress
        label={cancelled ? 'Older entries are not read' : 'Reading older entries'}
        value={reading.share}
      />
      {#if history && contested === undefined}
        <Button small onclick={() => (cancelledAt = cancelled ? undefined : campaign.head.n)}>
          {cancelled ? 'Read on' : 'Cancel'}
        </Button>
      {/if}
    {/if}
    <Button icon={GitBranch} onclick={() => (dialog = 'branches')}>Branches</Button>
    <Button icon={ShieldCheck} onclick={() => (dialog = 'verify')}>Verify the dice</Button>
  {/snippet}
  {#if reading.failure}<Notice tone="bad">{reading.failure}</Notice>{/if}
  {#if history?.from === 0 && history.to > campaign.head.n && picked !== undefined && !listed}
    <Notice tone="warn">This campaign has no entry {address.param('entry')}.</Notice>
  {/if}
  <Filters state={campaign.state} tree={history?.tree} bind:filter />
  {#if history}
    <div class="spread">
      {#key filter}
        <EntryList {history} {filter} {picked} {day} onpick={pick} onclear={() => (filter = {})} />
      {/key}
      <EntryDetail {history} {listed} onpick={pick} oncontest={(entry) => (contested = entry)} />
    </div>
  {/if}
</Page>
{#if dialog === 'branches' && history}
  <BranchesDialog {history} onshow={show} onclose={() => (dialog = undefined)} />
{:else if dialog === 'verify'}
  <VerifyDialog onshow={show} onclose={() => (dialog = undefined)} />
{/if}
{#if contested !== undefined}
  <ContestDialog
    entry={contested}
    since={history && presentSince(history.tree, contested, campaign.head.tip)}
    onsettled={show}
    onclose={() => (contested = undefined)}
  />
{/if}

<style>
  .spread {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) clamp(18rem, 38%, 30rem);
    gap: var(--space-4);
    min-height: 0;
  }

  @media (width < 36rem) {
    .spread {
      flex: none;
      grid-template: 80dvh auto / minmax(0, 1fr);
    }
  }
</style>
